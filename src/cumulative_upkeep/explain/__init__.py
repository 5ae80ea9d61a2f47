"""Events to sentences, in English, French and German."""
