def export(app, text):
    """Turns to the Print page, and clicks the item of its Export menu that starts with `text`."""
    app.click(app.shell.toolbar.pages["print"])
    app.click(app.shell.show_page("print").export_button)
    menu = app.focus
    action = next(action for action in menu.actions() if action.text().startswith(text))
    app.click(menu, menu.actionGeometry(action).center())
