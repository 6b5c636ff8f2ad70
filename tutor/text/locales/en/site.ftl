# What the exported site says when it cannot run.

site-download = Part of the tutor could not be downloaded. Check your connection.
site-old = This browser is too old for the tutor. Update it, or use another one.
site-start = The tutor has stopped. Close other tabs to free some memory. Your progress is safe.
site-retry = Try again
