"""The table tracker: commands, the flow of a game, what phones show, and the store."""
