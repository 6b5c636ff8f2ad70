"""The parts that screens are made of. Python describes the page; `static/` only draws it."""
