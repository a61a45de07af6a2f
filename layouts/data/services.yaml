# What print services ask for. A project's own layouts/data/services.yaml adds products and services;
# docs/reference/service-data.md lists the keys. `owner/repo:path` is a file on GitHub.
format: 1

sources:
  help: &help "help.thegamecrafter.com/article/33 (the vendor: 300 dpi, bleed, safe zone); /article/201 (the vendor: nicks, cut spacing); khenn/thegamecrafter-mcp:skills/*/references (image format, booklets); baysidejr/MMRPGPowerCards:README.md (bulk names)"
  catalogue: &catalogue "templative/templative:utility/products.json (the vendor's API, 2024); pixels agree with khenn/thegamecrafter-mcp:skills/*/references"
  outlines: &outlines "templative/templative:utility/products.json (sizes); measured on templative/templative-electron:src/main/templative/lib/componentTemplateOutlines (one source)"
  slugs: &slugs "templative/templative:utility/products.json (sizes); help.thegamecrafter.com/article/221 and /article/201 (the vendor: slugs a sheet, nicks); jacksonloper/heesch-sat@5da3f2c:website/src/components/PunchoutGenerator.jsx (the cut file; one source)"
  cardstock: &cardstock "templative/templative-electron:src/shared/componentInfo.js (sizes); help.thegamecrafter.com/article/201 (the vendor: nicks)"
  booklets: &booklets "templative/templative:utility/products.json (sizes); khenn/thegamecrafter-mcp:skills/*/references (page rule; one source)"
  tuck: &tuck "templative/templative:utility/products.json (sizes); andymeneely/squib:lib/squib/builtin/layouts/tuck_box.yml (safe rectangles, grown here by 37.5 px; one source)"
  stock: &stock "templative/templative:templative/lib/stockComponentInfo.py (2024; one source)"
  mpc: &mpc "North101/mpc_api:src/data/unit.json (site data, 2025; one source; finished sizes are the pixels less the bleed)"
  drivethru: &drivethru "help.drivethrupartners.com/hc/de/articles/12780748203543; onebookshelfpublisherservice.zendesk.com/hc/en-us/articles/227867607 (the vendor)"

services:
  thegamecrafter:
    title: The Game Crafter
    summary: Images and cut files for every part, matched to The Game Crafter's products
    source: *help
    files: bulk
    dpi: 300
    bleed: 0.125in
    safe: 0.125in
    cut_gap: 0.125in
    nicks: 3
    steps:
      - Make a game at thegamecrafter.com, and add one component for each row of the table, as the product named there.
      - "Upload each folder's images to its component. The number in a name such as Fire[face,3].png is the quantity, and back.png is the back that a whole set shares."
      - For a punchout or card stock slug, upload its cut file (.svg) with its face and back.
      - Compare each of the site's proofs with proof.pdf before you approve it.
    unknown:
      - How many cards a sheet and how many chits a slug holds, so no cost is worked out.
      - Which way up each side of a die is printed. On a d4, see that the three sides at each corner agree.
    stock: Halma, cone, peg and sticker pawns; D4, D6 and D12 dice; half chess sets; poker chips
    # Every two-sided product here has `flip_along: vertical` in the catalogue: it turns like a book's page.
    products:
      PokerDeck: {for: card, size: [2.5in, 3.5in], source: *catalogue}
      EuroPokerDeck: {for: card, size: [63, 88], pixels: [825, 1125], source: *catalogue}
      BridgeDeck: {for: card, size: [2.25in, 3.5in], source: *catalogue}
      MiniDeck: {for: card, size: [1.75in, 2.5in], source: *catalogue}
      MicroDeck: {for: card, size: [1.25in, 1.75in], source: *catalogue}
      TarotDeck: {for: card, size: [2.75in, 4.75in], source: *catalogue}
      JumboDeck: {for: card, size: [3.5in, 5.5in], source: *catalogue}
      SquareDeck: {for: card, size: 3.5in, source: *catalogue}
      SmallSquareDeck: {for: card, size: 2.5in, source: *catalogue}
      EuroSquareDeck: {for: card, size: 70, pixels: [900, 900], since: 1.1, source: *catalogue}
      DominoDeck: {for: card, size: [1.75in, 3.5in], since: 1.1, source: *catalogue}
      BusinessDeck: {for: card, size: [2in, 3.5in], since: 1.1, source: *catalogue}
      USGameDeck: {for: card, size: [56, 87], pixels: [750, 1125], since: 1.1, source: *catalogue}
      MintTinDeck: {for: card, size: [52, 87], pixels: [750, 1125], since: 1.1, source: *catalogue}
      DividerDeck: {for: card, size: [3in, 3.5in], caution: "its outline is not known, and may have a tab", since: 1.1, source: *catalogue}
      CircleDeck: {for: card, shape: circle, size: 3.5in, source: *catalogue}
      HexDeck: {for: card, shape: hex, size: [3.75in, 3.25in], source: *catalogue}

      SmallCircleChit: {for: token, shape: circle, size: 0.5in, source: *catalogue}
      SmallSquareChit: {for: token, size: 0.5in, source: *catalogue}
      MediumCircleChit: {for: token, shape: circle, size: 0.75in, source: *catalogue}
      MediumSquareChit: {for: token, size: 0.75in, source: *catalogue}
      LargeCircleChit: {for: token, shape: circle, size: 1in, source: *catalogue}
      LargeSquareChit: {for: token, size: 1in, source: *catalogue}
      CircleShard: {for: token, shape: circle, size: 0.75in, source: *catalogue}
      SquareShard: {for: token, size: 0.75in, source: *catalogue}
      HexShard: {for: token, shape: hex, size: [0.75in, 0.66in], pixels: [300, 300], source: *catalogue}
      MiniCircleTile: {for: token, shape: circle, size: 1.25in, source: *catalogue}
      MiniSquareTile: {for: token, size: 1.25in, source: *catalogue}
      SmallSquareTile: {for: token, size: 2in, source: *catalogue}
      MediumSquareTile: {for: token, size: 2.5in, source: *catalogue}
      LargeSquareTile: {for: token, size: 3.5in, source: *catalogue}
      MiniHexTile: {for: token, shape: hex, size: [1.25in, 1.08in], pixels: [450, 450], source: *catalogue}
      SmallHexTile: {for: token, shape: hex, size: [2in, 1.75in], source: *catalogue}
      MediumHexTile: {for: token, shape: hex, size: [2.5in, 2.2in], pixels: [825, 750], source: *catalogue}
      LargeHexTile: {for: token, shape: hex, size: [3.75in, 3.25in], source: *catalogue}

      SmallSquareBoard: {for: board, size: 4in, source: *catalogue}
      QuarterBoard: {for: board, size: 5in, source: *catalogue}
      SquareBoard: {for: board, size: 8in, source: *catalogue}
      LargeSquareBoard: {for: board, size: 10in, source: *catalogue}
      HalfBoard: {for: board, size: [5in, 10in], source: *catalogue}
      DominoBoard: {for: board, size: [4in, 8in], source: *catalogue}
      SkinnyBoard: {for: board, size: [4in, 10in], source: *catalogue}
      StripBoard: {for: board, size: [2in, 10in], source: *catalogue}
      AccordionBoard: {for: board, size: [8in, 16in], source: *catalogue}
      BiFoldBoard: {for: board, size: [9in, 18in], sides: 1, source: *catalogue}
      QuadFoldBoard: {for: board, size: 18in, sides: 1, source: *catalogue}
      MediumSixFoldBoard: {for: board, size: 16in, sides: 1, source: *catalogue}
      SixFoldBoard: {for: board, size: [27in, 18in], sides: 1, source: *catalogue}
      SmallSquareMat: {for: board, size: 4in, source: *catalogue}
      QuarterMat: {for: board, size: 5in, source: *catalogue}
      SquareMat: {for: board, size: 8in, source: *catalogue}
      LargeSquareMat: {for: board, size: 10in, source: *catalogue}
      HalfMat: {for: board, size: [5in, 10in], source: *catalogue}
      DominoMat: {for: board, size: [4in, 8in], source: *catalogue}
      SkinnyMat: {for: board, size: [4in, 10in], source: *catalogue}
      StripMat: {for: board, size: [2in, 10in], source: *catalogue}
      PostcardMat: {for: board, size: [6in, 4in], source: *catalogue}
      BigMat: {for: board, size: [10in, 16in], source: *catalogue}
      BiFoldMat: {for: board, size: 8in, source: *catalogue}
      QuadFoldMat: {for: board, size: [11in, 17in], source: *catalogue}
      HexMat: {for: board, shape: hex, size: [5.25in, 4.5in], source: *catalogue}
      SmallGameMat: {for: board, size: [10in, 16in], sides: 1, source: *catalogue}
      MediumGameMat: {for: board, size: [24in, 14in], sides: 1, source: *catalogue}

      # The screens' curved tops are traced to within a few pixels. Where the small one folds is not known.
      SmallScreen:
        for: screen
        size: [10in, 3.5in]
        pixels: [3075, 1200]
        outline: M 37 226 Q 800 76 1537 76 Q 2275 76 3037 226 V 1051 L 1537 1126 L 37 1051 Z
        source: *outlines
      MediumScreen:
        for: screen
        size: [16in, 4.5in]
        outline: M 40 172 H 1240 Q 1800 38 2440 38 Q 3080 38 3640 172 H 4840 V 1320 L 3640 1387 H 1240 L 40 1320 Z
        wing: 4in
        source: *outlines
      LargeScreen:
        for: screen
        size: [16in, 10in]
        outline: M 36 188 H 1236 Q 1800 39 2436 39 Q 3072 39 3636 188 H 4836 V 3000 L 3636 3038 H 1236 L 36 3000 Z
        wing: 4in
        source: *outlines

      # A figure with a round top and a slot, above the foot that slots into it.
      SmallStandee:
        for: standee
        size: [0.5in, 1.125in]
        pixels: [225, 525]
        outline: M 37.5 112.3 A 75 75 0 0 1 187.5 112.3 V 374.8 H 119.8 V 337.2 H 100.3 V 374.8 H 37.5 Z
        panels: {front: [37.5, 37.3, 150, 337.5], base: [37.5, 412.6, 150, 75]}
        source: *outlines
      MediumStandee:
        for: standee
        size: [0.75in, 1.675in]
        pixels: [300, 750]
        outline: M 37.5 142.3 A 112.5 112.5 0 0 1 262.5 142.3 V 532.3 H 159.6 V 476.1 H 140.1 V 532.3 H 37.5 Z
        panels: {front: [37.5, 29.8, 225, 502.5], base: [37.5, 607.8, 225, 112.1]}
        source: *outlines
      LargeStandee:
        for: standee
        size: [1in, 2.25in]
        pixels: [375, 975]
        outline: M 37.2 189.3 A 149.2 149.2 0 0 1 335.6 189.3 V 711.2 H 196.2 V 636.6 H 176.8 V 711.2 H 37.2 Z
        panels: {front: [36.4, 38.1, 300, 675], base: [37.5, 786.1, 297.9, 148.8]}
        source: *outlines

      # No custom d12 or d20 is listed.
      CustomColorD4: {for: die, sides: 4, shape: triangle, size: 0.76in, pixels: [300, 300], panels: {front: [40, 59, 220, 185]}, source: *outlines}
      CustomColorD6: {for: die, sides: 6, size: 0.63in, pixels: [180, 180], source: *catalogue}
      CustomColorD8: {for: die, sides: 8, shape: triangle, size: 0.917in, pixels: [300, 300], panels: {front: [72.4, 70.8, 155.2, 129.8]}, source: *outlines}
      DiceSticker: {for: sticker, sides: 1, size: 0.5in, pixels: [188, 188], source: *catalogue}
      D4: {for: stock-die, sides: 4, source: *stock}
      D6: {for: stock-die, sides: 6, source: *stock}
      D12: {for: stock-die, sides: 12, source: *stock}

      # Its lid and floor both hang from the back, so they lie upside down in the image.
      PokerTuckBox54:
        for: box
        size: [2.6in, 3.6in]
        cards: 54
        pixels: [2325, 1950]
        panels:
          right: [39.5, 428.5, 239, 1063]
          back: [275.5, 428.5, 763, 1064]
          left: [1042.5, 428.5, 239, 1063]
          front: [1284.5, 428.5, 763, 1064]
          top: [275.5, 160.5, 763, 242, 180]
          bottom: [275.5, 1488.5, 763, 242, 180]
        source: *tuck
      # Where the panels of these lie is not known. Give one its `panels` and it is used.
      PokerTuckBox36: {for: box, size: [2.6in, 3.6in], cards: 36, pixels: [2100, 1800], source: *catalogue}
      PokerTuckBox72: {for: box, size: [2.6in, 3.6in], cards: 72, pixels: [2550, 1950], source: *catalogue}
      PokerTuckBox108: {for: box, size: [2.6in, 3.6in], cards: 108, pixels: [3075, 2250], source: *catalogue}

      SmallBooklet: {for: booklet, size: [2.5in, 3.5in], multiple: 4, pages: 40, source: *booklets}
      TarotBooklet: {for: booklet, size: [2.75in, 4.75in], multiple: 4, pages: 40, source: *booklets}
      MediumBooklet: {for: booklet, size: [3.5in, 5in], multiple: 4, pages: 40, source: *booklets}
      TallBooklet: {for: booklet, size: [4.5in, 8in], multiple: 4, pages: 40, source: *booklets}
      LargeBooklet: {for: booklet, size: [5in, 8in], multiple: 4, pages: 40, source: *booklets}
      JumboBooklet: {for: booklet, size: [8in, 10in], multiple: 4, pages: 40, source: *booklets}

      CustomSmallPunchout: {for: punchout, size: [3.25in, 5.25in], pixels: [975, 1575], nick: 0.01in, per_sheet: 10, source: *slugs}
      CustomMediumPunchout: {for: punchout, size: [8in, 4.5in], pixels: [2400, 1350], nick: 0.01in, per_sheet: 4, source: *slugs}
      CustomLargePunchout: {for: punchout, size: [8.25in, 10.5in], pixels: [2475, 3150], nick: 0.01in, per_sheet: 2, source: *slugs}
      # Slugs of card stock, which folds. How many make a sheet is not known.
      CustomSmallCardstock: {for: cardstock, size: [3.25in, 5.25in], pixels: [975, 1575], nick: 0.02in, source: *cardstock}
      CustomMediumCardstock: {for: cardstock, size: [8in, 4.5in], pixels: [2400, 1350], nick: 0.02in, source: *cardstock}
      CustomLargeCardstock: {for: cardstock, size: [8.25in, 10.5in], pixels: [2475, 3150], nick: 0.02in, source: *cardstock}

  makeplayingcards:
    title: MakePlayingCards
    summary: Card images at MakePlayingCards' sizes, fronts and backs paired
    source: *mpc
    files: paired
    dpi: 300
    bleed: 0.12in
    safe: 0.12in
    steps:
      - Start a deck of custom cards at makeplayingcards.com for each row of the table, in the size named there and with at least as many cards.
      - Choose a different image for every front, upload the folder front/ and fill the cards in the order of the names. There is one file for each copy.
      - Do the same for the backs with the folder back/. A front and its back have the same name.
      - Compare the site's preview with proof.pdf before you order.
    unknown:
      - The colour space that it prefers. These files are RGB.
      - Which edge a card is turned over. These files take it to turn like a book's page.
    products:
      Poker: {for: card, size: [2.5in, 3.5in], pixels: [822, 1122], most: 612, source: *mpc}
      63x88: {for: card, size: [63, 88], pixels: [816, 1110], most: 612, source: *mpc}
      Bridge: {for: card, size: [2.25in, 3.5in], pixels: [747, 1122], most: 612, source: *mpc}
      Mini: {for: card, size: [1.75in, 2.5in], pixels: [597, 822], most: 252, source: *mpc}
      MiniAmerican: {for: card, size: [41, 63], pixels: [555, 816], most: 270, since: 1.1, source: *mpc}
      MiniEuropean: {for: card, size: [44, 67], pixels: [591, 864], most: 252, since: 1.1, source: *mpc}
      Micro: {for: card, size: [1.25in, 1.75in], pixels: [447, 597], most: 360, since: 1.1, source: *mpc}
      Domino: {for: card, size: [1.75in, 3.5in], pixels: [597, 1122], most: 288, since: 1.1, source: *mpc}
      Business: {for: card, size: [2in, 3.5in], pixels: [672, 1122], most: 273, since: 1.1, source: *mpc}
      USGame: {for: card, size: [2.2in, 3.43in], pixels: [732, 1101], most: 300, since: 1.1, source: *mpc}
      Skat: {for: card, size: [59, 91], pixels: [768, 1146], most: 612, since: 1.1, source: *mpc}
      Trump: {for: card, size: [62, 100], pixels: [804, 1251], most: 440, since: 1.1, source: *mpc}
      Tarot: {for: card, size: [2.75in, 4.75in], pixels: [897, 1497], most: 160, source: *mpc}
      Jumbo: {for: card, size: [3.5in, 5in], pixels: [1122, 1572], most: 105, since: 1.1, source: *mpc}
      Big: {for: card, size: [3.5in, 5.75in], pixels: [1122, 1797], most: 92, since: 1.1, source: *mpc}
      Giant: {for: card, size: [5in, 7in], pixels: [1572, 2172], most: 100, since: 1.1, source: *mpc}
      Square51: {for: card, size: 2in, pixels: [672, 672], most: 480, since: 1.1, source: *mpc}
      Square64: {for: card, size: 2.5in, pixels: [822, 822], most: 240, since: 1.1, source: *mpc}
      Square70: {for: card, size: 2.75in, pixels: [897, 897], most: 612, source: *mpc}
      Square89: {for: card, size: 3.5in, pixels: [1122, 1122], most: 156, source: *mpc}
      Circle: {for: card, shape: circle, size: 3.5in, pixels: [1122, 1122], most: 156, since: 1.1, source: *mpc}
      Hex: {for: card, shape: hex, size: [3.7in, 3.25in], pixels: [1182, 1047], most: 156, source: *mpc}

  drivethrucards:
    title: DriveThruCards
    summary: One PDF/X-1a for each deck
    source: *drivethru
    files: pdfx
    dpi: 300
    bleed: 0.125in
    safe: 0.125in
    ink_limit: 240
    other_sizes: true
    steps:
      - Set up a card title for each row of the table, in the publisher tools of drivethrucards.com.
      - Upload its PDF as it is. Each card is a back and then its front, and every copy has its own pages.
      - Order a printed proof, as the colours were converted to CMYK.
    unknown:
      - Its sizes other than poker. A deck of another size is written at that size, so ask whether it is offered.
      - Its rule for black text. These files set it in black ink alone.
    products:
      Poker: {for: card, size: [2.5in, 3.5in], source: *drivethru}
