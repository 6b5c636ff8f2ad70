"""A script with stops: what its player shows, and how any deal becomes one."""
