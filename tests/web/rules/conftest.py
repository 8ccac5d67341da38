import pytest
from jinja2 import FileSystemBytecodeCache


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def app(app, compiled_templates):
    """Compiling the editor afresh for each test's app would take most of the time."""
    app.jinja_env.bytecode_cache = compiled_templates
    return app
