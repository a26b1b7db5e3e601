## menus
