"""Questions about many deals, or about the best play in one."""
