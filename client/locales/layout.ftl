## layout

hud-you-sit-out = You are sitting this round out
