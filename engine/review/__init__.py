"""Judge a turn against `hard`'s, and explain a turn, from only what its player could see."""
