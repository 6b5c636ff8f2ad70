# What the exported site says outside the app: that it cannot run, and whether it is ready offline.

site-download = Part of the tutor could not be downloaded whole. Check your connection; if that is sound, the site’s files need uploading again.
site-old = This browser is too old for the tutor. Update it, or use another one.
site-start = The tutor has stopped. Close other tabs to free some memory. Your progress is safe.
site-retry = Try again
site-keeping = Not ready offline yet…
site-kept = Ready to use offline.
site-not-kept = Could not be saved for use offline.
site-online-only = At this address, or in this browser, the tutor works only online.
