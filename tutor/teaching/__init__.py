"""Lessons and their goals, the courses, drills, the coach and progress."""
