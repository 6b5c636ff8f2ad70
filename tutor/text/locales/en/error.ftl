## Where the mistake is

error-at = { $place }: { $message }
error-at-line = line { $number }
error-at-step = step { $number }
error-at-entry = item { $number }
error-at-word = card { $number }

## Cards and moves that cannot be read

error-card-unknown = “{ $typed }” is not a card. Write the rank and then the suit, as in AS, 10H or J♦, or write BENNY or CLOWN.
error-card-number = “{ $typed }” is not a card: aces and court cards are written A, K, Q and J. Did you mean { $meant }?
error-curly-quotes = Curly quotes cannot be read here. Use straight ones (").
error-not-cards = Cards are needed here, not “{ $typed }”. Write them as text, such as "AS 10H JD".
error-move-unknown = “{ $typed }” is not a move. Write one card (AS), or { $examples } or { $last }.
error-card-not-in-deck =
    { $jokers ->
        [yes] { $card } is not in the deck of { $game }, which has only { $ranks } and the jokers. Choose another card.
       *[no] { $card } is not in the deck of { $game }, which has only { $ranks }. Choose another card.
    }
error-joker-not-in-deck = { $card } is not in the deck of { $game }, which has no jokers. Choose another card.
error-card-cyrillic = “{ $typed }” has the Cyrillic letter С, which looks like C for clubs but is read as S for spades. Write { $clubs } or { $spades } in Latin letters, or use ♣ or ♠.
error-card-several = “{ $typed }” is not a card but several. Give just one here.
error-card-too-often =
    { $copies ->
        [1] { $card } is named too often: the deck has only one. Replace one with another card.
       *[other] { $card } is named too often: the deck has only two. Replace one with another card.
    }

## Moves that the rules forbid

error-deal-over = The deal is over, so “{ $move }” cannot follow. Take a move back or start a new deal.
error-not-held =
    { $you ->
        [yes] It is your turn, and you do not hold { $card }. Choose from the cards in that hand.
       *[no] { $name } is to move and does not hold { $card }. Choose from the cards in that hand.
    }
error-shown-later = { $card } was in that hand at the time: it comes out later, in move { $number }.

## Deals and matches

error-no-such-seat = There is no seat “{ $typed }”. Seats are numbered from 0 to { $most }.
error-not-a-deal = A deal is needed here, not “{ $typed }”. Make one with new_deal or load; a match has its own as .deal.
error-match-over = The match is over, so there is no next deal. Start a new match.
error-deal-not-over = This deal is not over. Play it to the end before dealing the next.
error-match-deal-misfit = Deal { $number } does not fit this match. Each deal needs the same game and players and a score, and must follow a finished deal that did not end the match.
error-match-too-long = A match may hold at most { $limit } deals. Check that it is the right file.
error-move-unnamed-card = This move uses { $card }, which is named in neither hands nor stock. Add it to the hand that plays it.
error-no-fill = The hands cannot be filled so that “{ $move }” is legal: the seat would be left with a card it had to play instead ({ $cards }). Name more of its cards, or change the move.
error-not-in-game = “{ $key }” has no use in { $game }. Leave it out.
error-no-house-rules = { $game } has no house rules. Leave “rules” out.
error-too-many-shuffles = Too many deals here leave out cards that their moves rely on, and finding those would take too long. Name the stock of each deal.
error-hand-too-long = This hand has { $count } cards, and the most it may have is { $limit }. Take some out.
error-stock-too-long = The stock has { $count } cards, but the hands leave room for only { $limit }. Take some out.
error-seats-differ = There are { $players } players, but this list is for { $count }. Give one item for each player.
error-player-count = { $game } is for { $least } to { $most } players, not { $count }. Add or remove a player.

## Keys and values

error-choice-unknown = “{ $typed }” is not one of the choices. Use one of these: { $choices }.
error-number-range = “{ $typed }” will not do here. Give a whole number from { $least } to { $most }.
error-not-a-list = A list is needed here, not “{ $typed }”. Put the items in square brackets, with commas between them.
error-not-a-table = A table is needed here, not “{ $typed }”. Write it as lines of the form key = value.
error-not-text = Text is needed here, not “{ $typed }”. Put it in straight quotes.
error-name-too-long = A name may have at most { $limit } characters. Shorten it.
error-name-unprintable = The name “{ $typed }” holds a line break or another character that cannot be shown. Type it again on one line.
error-key-misspelt = There is no key “{ $typed }”. Did you mean “{ $meant }”?
error-key-unknown = There is no key “{ $typed }”. Remove it, or use one of these: { $choices }.
error-key-missing = The key “{ $key }” is missing or empty. Add it with a value.
error-key-under-rules = “{ $key }” stands below the heading of the rules table, so it is read as a house rule. Move it above that heading.
error-key-too-low = “{ $key }” stands below the heading [{ $table }], so it is read as part of that table. Move it above the first heading.
error-key-twice = This key is given twice. Remove one of the two.
error-empty = This is empty. Check that it was saved or copied whole.

## Files and links

error-wrong-kind = This holds { $found }, but { $wanted } is needed here. Choose another file or link.
error-kind =
    { $kind ->
        [lesson] a lesson
        [match] a match
        [progress] saved progress
        [class] a class report
       *[deal] a deal
    }
error-format-newer = This is in format { $found }, and this Trick Tutor reads formats up to { $newest }. Update Trick Tutor to open it.
error-too-large = This is larger than the limit of { $megabytes } MB. Check that it is the right file or link.
error-too-many = A list may hold at most { $limit } cards or moves. Check what was pasted here.
error-too-deep = Lists and tables are nested deeper than the limit of { $limit } levels. Look for a bracket too many.
error-not-utf8 = This is not text that can be read. Save it as plain text in UTF-8.
error-not-toml = This cannot be read as TOML. Write key = "value", and look for a missing quote, comma or bracket.
error-not-a-path = A file’s name is needed here, not “{ $typed }”. Give it as text, such as "deal.toml".
error-save-swapped = The deal or match comes first and the file’s name second: save(deal, path).
error-not-savable = Only a deal, a match or one lesson can be saved, not “{ $typed }”.
error-would-not-load = Nothing was saved, because the file could not be opened again. { $reason }
error-file-missing = There is no such file. Check its name and folder.
error-file-unreadable = The file cannot be read ({ $reason }). Check that it is a file and that you may open it.
error-file-archive = This is an archive. Unpack it, and give the files or the folder that it holds.
error-file-unwritable = The file cannot be saved ({ $reason }), and nothing was changed. Try another folder or name.
error-link-damaged = This link is damaged or cut short. Copy the whole of it again, or ask for the file.
error-not-json = The saved data is damaged and cannot be read.
error-wrong-phase-play =
    { $you ->
        [yes] “{ $move }” does not fit here: you must now play a card.
       *[no] “{ $move }” does not fit here: { $name } must now play a card.
    }
