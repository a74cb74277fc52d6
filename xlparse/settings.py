"""The base of all groups of settings."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """Immutable, and refuses names that it does not know."""

    model_config = ConfigDict(extra="forbid", frozen=True)
