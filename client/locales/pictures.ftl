## What each mode is, in one line

mode-coop-line = Reach the goal together
mode-race-line = Be first to the goal
mode-bomber-line = Be the last one standing
mode-party-line = Several games, one score
mode-crown-line = Grab the crown and keep it
mode-flags-line = Bring their flag to your base
mode-stampede-line = Stay ahead of the herd

## Hats

hat-0 = No hat
hat-1 = Top hat
hat-2 = Party hat
hat-3 = Cowboy hat
hat-4 = Horned helmet
hat-5 = Chef's hat
hat-6 = Wizard's hat
hat-7 = Propeller
hat-8 = Rabbit ears
hat-9 = Daisy
hat-10 = Pirate hat
hat-11 = Bow
hat-12 = Duck
