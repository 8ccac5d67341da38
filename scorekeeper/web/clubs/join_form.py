from wtforms.validators import InputRequired

from scorekeeper.web.core.forms import LineField, PageForm


class JoinForm(PageForm):
    code = LineField(
        "Club code",
        [InputRequired("Type the club’s code.")],
        description="Someone in the club finds it under Share, on the table screen.",
    )
