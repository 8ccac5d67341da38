from playwright.sync_api import expect


def test_a_seats_own_name_can_be_respelt_but_not_doubled_invisibly(open_table, script):
    table = open_table(players=["ann marie", "Bob", "Cat", "Dan"])
    table.tap("Menu", "Players and teams")
    badges = table.dialog.locator(".sitter .badge")
    expect(badges.first).to_have_attribute("data-initials", "AM")
    table.dialog.get_by_label("Seat 1", exact=True).fill("Ann Marie")
    table.dialog.get_by_label("Seat 4", exact=True).fill("Bob\u200b")
    expect(badges.last).to_have_attribute("data-initials", "B")
    table.tap("Save")
    expect(table.dialog).to_contain_text("Two seats are named Bob.")
    table.dialog.get_by_label("Seat 4", exact=True).fill("\u200b")
    table.tap("Save")
    assert table.stored(script)["players"] == ["Ann Marie", "Bob", "Cat", "Player 4"]
