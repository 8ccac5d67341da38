"""Every SCOREKEEPER_* environment variable that the app reads. A blank one counts as unset."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from scorekeeper import paths

_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
# The variables that create_app's config can override under their own names.
_IN_CONFIG = ("SCOREKEEPER_PROXIES", "SCOREKEEPER_RATE_LIMIT_URL", "SCOREKEEPER_NEW_CLUBS")


class SettingError(ValueError):
    """A setting that cannot be read. Guessing what was meant could leave the server open."""


class StorageSettings(BaseSettings):
    """All that backing up and restoring read, so that no other variable can stop them."""

    model_config = SettingsConfigDict(
        alias_generator=lambda name: f"SCOREKEEPER_{name.upper()}",
        case_sensitive=True,
        env_ignore_empty=True,
        frozen=True,
    )

    data: Path = paths.DEFAULT_DATA
    database_url: str = Field("", repr=False)


class Settings(StorageSettings):
    secret_key: str = Field("", repr=False)
    daily_backups: int = 14
    proxies: int = 0
    rate_limit_url: str = Field("memory://", repr=False)
    new_clubs: bool = True

    @field_validator("daily_backups", mode="before")
    @classmethod
    def _read_copies(cls, written: str) -> int:
        if written.lower() == "off":
            return 0
        if not written.isdecimal():
            raise ValueError("must be how many copies to keep, or “off”.")
        return int(written)

    @field_validator("proxies", mode="before")
    @classmethod
    def _read_proxies(cls, written: str) -> int:
        if not written.isdecimal():
            raise ValueError(f"must be a number of proxies, such as 1, not “{written}”.")
        return int(written)

    @field_validator("new_clubs", mode="before")
    @classmethod
    def _read_switch(cls, written: str) -> bool:
        if written.lower() not in _ON + _OFF:
            raise ValueError(f"must be on or off, not “{written.lower()}”.")
        return written.lower() in _ON

    # Declared last, so it runs first. Spaces in a secret key or a folder's name are part of it.
    @field_validator("daily_backups", "proxies", "rate_limit_url", "new_clubs", mode="before")
    @classmethod
    def _trim(cls, value: object, info: ValidationInfo) -> str:
        return str(value).strip() or str(cls.model_fields[str(info.field_name)].default)


VARIABLES = tuple(str(field.alias) for field in Settings.model_fields.values())


def read_settings(config: Mapping[str, Any]) -> Settings:
    try:
        return Settings(**{name: config[name] for name in _IN_CONFIG if name in config})
    except ValidationError as error:
        first = error.errors()[0]
        raise SettingError(f"{first['loc'][0]} {first['ctx']['error']}") from None


def data_folder(chosen: str | Path | None = None) -> Path:
    return Path(chosen or StorageSettings().data).expanduser().resolve()
