"""What a lesson can ask, and how each answer is judged."""
