"""Internal: the exact solver, which sees every card and proves a win or a loss."""
