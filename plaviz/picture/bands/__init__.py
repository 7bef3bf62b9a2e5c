"""The words above and below the panels."""
