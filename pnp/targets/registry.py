"""The targets that `pnp export` knows. Importing this costs nothing, so that `pnp list` can."""

TARGETS = {
    "thegamecrafter": "Images and cut files for every part, matched to The Game Crafter's products",
    "makeplayingcards": "Card images at MakePlayingCards' sizes, fronts and backs paired",
    "drivethrucards": "One PDF/X-1a for each deck",
    "printshop": "PDFs with bleed, crop marks and cut lines, for any printer",
    "cutter": "Sheets with matching cut files, for a Cricut, a Silhouette or a laser",
    "tts": "A Tabletop Simulator save",
    "playtest": "One zip for remote testers",
}
