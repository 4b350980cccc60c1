"""Private: fitting profiles. Never imported while verifying."""
