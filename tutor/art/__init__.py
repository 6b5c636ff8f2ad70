"""Cards and tables as SVG, for pages, cells, docs and print."""
