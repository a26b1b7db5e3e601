
rules-fresh = Generated levels
rules-fresh-some = Some
rules-difficulty = Their difficulty
