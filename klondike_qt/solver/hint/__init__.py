"""Internal: fair play, which sees no hidden card. The hint, the moves on offer and the levels."""
