## Finder
