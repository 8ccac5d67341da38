"""One match in each layout. Us bid 6, 5 and 7 and take 7, 5 and 4. Them bid 6, 7 and 7."""

POINTS = [(61, 60), (50, 71), (-70, 72)]
PLAYED = [((6, 6), (7, 6)), ((5, 7), (5, 8)), ((7, 7), (4, 9))]
WITH_BIDS = {
    "one cell": "Hand,Us,Them 1,6/7,6/6 2,5/5,7/8 3,7/4,7/9",
    "one cell, tricks first": "Us,Them 7/6,6/6 5/5,8/7 4/7,9/7",
    "one cell, headed": "#,Us_(bid/made),Them_(bid/made) 1,6-7,6-6 2,5-5,7-8 3,7(4),7(9)",
    "one cell, as dates": "Hand,Us,Them 1,7-Jun,6-Jun 2,5-May,8-Jul 3,4-Jul,9-Jul",
    "one cell, as dates by the day": "Us,Them 6-Jul,6-Jun 5/5,7/8 7-Apr,7-Sep",
    "bids and totals": "Us_bid,Us_score,Them_bid,Them_score 6,61,6,60 5,111,7,131 7,41,7,203",
    "bids and points": ",Us,,Them, Hand,Bid,Score,Bid,Score 1,6,61,6,60 2,5,50,7,71 3,7,-70,7,72",
    "bids on a pad": "Bid,Us,Bid,Them 6,61,6,60 5,111,7,131 7,41,7,203",
    "tricks as results": "Us_bid,Us_result,Them_bid,Them_result 6,7,6,6 5,5,7,8 7,4,7,9",
    "a row for each side": "Round,Team,Bid,Result 1,Us,6,7 ,Them,6,6 2,Us,5,5 ,Them,7,8 3,Them,7,9 "
    ",Us,7,4",
    "sorted": "Side,Hand,Bid,Won Us,1,6,7 Us,2,5,5 Us,3,7,4 Them,1,6,6 Them,2,7,8 Them,3,7,9",
    "sides unnumbered": "Team,Bid,Tricks Us,6,7 Them,6,6 Us,5,5 Them,7,8 Us,7,4 Them,7,9",
    "across": ",1,2,3 Us_bid,6,5,7 Us_books,7,5,4 Them_bid,6,7,7 Them_books,6,8,9",
    "across, unnumbered": "Us_bid,6,5,7 Us_books,7,5,4 Them_bid,6,7,7 Them_books,6,8,9",
    "across, two labels": "Friday ,,R1,R2,R3,Total Us,Bid,6,5,7 ,Won,7,5,4 ,Score,61,50,-70,41 "
    "Them,Bid,6,7,7 ,Won,6,8,9 ,Score,60,71,72,203",
    "across, under names": "Hand,1,2,3 Us Bid,6,5,7 Won,7,5,4 Them Bid,6,7,7 Won,6,8,9",
    "bids under names": "Us,Score,Them,Score 6,61,6,60 5,111,7,131 7,41,7,203",
    "sides under no heading": ",Bid,Won Us,6,7 Them,6,6 Us,5,5 Them,7,8 Us,7,4 Them,7,9",
    "a block for each hand": "Hand_1 Team,Bid,Won Us,6,7 Them,6,6 Hand_2 Team,Bid,Won Us,5,5 "
    "Them,7,8 Hand_3 Team,Bid,Won Us,7,4 Them,7,9",
    "sides with their sums": "Team,Bid,Won,Points Us,6,7,61 Them,6,6,60 Us,5,5,50 Them,7,8,71 "
    "Us,7,4,-70 Them,7,9,72 Us_total,,,41 Them_total,,,203",
    "across, one cell": "Team,1,2,3 Us,6/7,5/5,7/4 Them,6/6,7/8,7/9",
    "across, by side": ",1,,2,,3 Team,Bid,Won,Bid,Won,Bid,Won Us,6,7,5,5,7,4 Them,6,6,7,8,7,9",
}
SCORES_ALONE = {
    "running totals": "Us,Them 61,60 111,131 41,203",
    "points": "Hand,Us,Them 1,61,60 2,50,71 3,-70,72 Total,41,203",
    "points with no total": ",Us,Them 1,61,60 2,50,71 3,(70),72",
    "running totals headed as scores": "Hand,Us_score,Them_score 1,61,60 2,111,131 3,41,203",
    "added up line by line": "Us,Them 61,60 50,71 111,131 -70,72 41,203",
    "a row for each side": "Hand,Team,Score 1,Us,61 1,Them,60 2,Us,50 2,Them,71 3,Us,-70 3,Them,72",
    "across": "Round,1,2,3 Us,61,111,41 Them,60,131,203",
    "across, unnumbered": "Us,61,111,41 Them,60,131,203",
    "ruled off": "Us,Them 61,60 50,71 -70,72 ===,=== 41,203",
    "closing words": "Hand,Us,Them 1,61,60 2,50,71 3,-70,72 Total,41,203 Bags,1,3 Winner,Them",
    "sums at the top": "Hand,Us,Them Total,41,203 1,61,60 2,50,71 3,-70,72",
    "a penalty on its own row": "Hand,Us,Them 1,61,60 2,50,71 3,30,72 Bags,-100 Total,41,203",
    "points and then totals": "Us,Them,Us,Them 61,60,61,60 50,71,111,131 -70,72,41,203",
    "hands called games": "Game,Us,Them,Leader 1,61,60,Us 2,111,131,Them 3,41,203,Them",
    "formulas filled down": "Hand,Us_total,Them_total 1,61,60 2,111,131 3,41,203 4,41,203 5,41,203",
}


def lines(sheet):
    """Spaces end its rows, and underscores stand for spaces."""
    return [line.replace("_", " ") for line in sheet.split()]
