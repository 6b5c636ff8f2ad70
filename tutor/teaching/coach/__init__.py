"""The coach's hints and reviews. It sees one seat's view and nothing else."""
