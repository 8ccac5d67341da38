"""The players’ manual, served inside the app."""
