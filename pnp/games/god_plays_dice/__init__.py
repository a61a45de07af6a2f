"""If God Plays Dice: three ships race to the Miracle Point and back, and God puts stars in their way."""
