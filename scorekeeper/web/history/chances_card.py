"""What templates/history/chances.html draws with."""

from flask import Blueprint

from scorekeeper.insight.charts.chances import chart_chances
from scorekeeper.insight.narration.swings import biggest_swings, what_happened

blueprint = Blueprint("chances_card", __name__)

for _each in (biggest_swings, chart_chances, what_happened):
    blueprint.add_app_template_global(_each)
