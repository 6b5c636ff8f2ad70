"""The goals that only Flip-Switch has, and its reasons for the shared ones."""
