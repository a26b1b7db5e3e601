## Build
