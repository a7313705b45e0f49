"""The routes under /api/page/, which only the page uses. They are private, and may change."""

PREFIX = "/api/page"
