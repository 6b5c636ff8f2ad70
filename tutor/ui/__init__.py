"""The session, its screens and the script that draws them. Nothing here knows Jupyter or any other host."""
