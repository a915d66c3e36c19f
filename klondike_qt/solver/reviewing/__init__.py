"""Internal: the review of a game. A package named `review` would hide the public function."""
