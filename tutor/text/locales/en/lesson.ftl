## Goals

lesson-goal-watch = Step through the play.
lesson-goal-coached = Play a whole deal with the coach.
lesson-goal-win-this = Take this trick.
lesson-goal-win-last = Take the last trick.
lesson-goal-win-later = Take trick { $number }.
lesson-goal-lose-this = Do not take this trick.
lesson-goal-lose-last = Do not take the last trick.
lesson-goal-lose-later = Do not take trick { $number }.
lesson-bound =
    { $bound ->
        [at_least] at least
        [at_most] at most
       *[exactly] exactly
    }
lesson-goal-tricks =
    Take { lesson-bound } { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    } out of { $total }.
lesson-goal-tricks-all = Take every trick.
lesson-goal-tricks-none = Take no tricks at all.
lesson-goal-score =
    Score { lesson-bound } { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
lesson-goal-move = Your move: what do you do?
lesson-goal-best = Find the best move.
lesson-goal-pick-legal = Pick every card that you may play.
lesson-goal-order = Put the cards in order, the strongest first.
lesson-goal-coming = Still to come – { $moves }.
lesson-goal-predict-winner = Who takes this trick?
lesson-goal-predict-suit = Which suit must the next player follow?
lesson-goal-predict-score = How many points do you get for this deal?
lesson-goal-predict-match = Does the match go on after this deal? If not, who wins it?
lesson-goal-predict-leader = First lead of this deal: { $name }. Who leads the next deal?
lesson-goal-count-deck = How many cards are in the deck?
lesson-goal-count-cards = How many of these are in the whole deck: { $cards }?
lesson-goal-count-hand = With { $players } players, how many cards does each get?
lesson-goal-count-stock = With { $players } players, how many cards are left after the hands are dealt?

## Answers

lesson-option-goes-on = the match goes on
lesson-option-shared = a tie for first
lesson-percent = { $number }%

## Results

lesson-result-right = The answer is { $answer }.
lesson-result-wrong = No, not “{ $answer }”.
lesson-result-wrong-seat = No, not { $name }.
lesson-result-wrong-you = No, not you.
lesson-result-more = More than { $answer }.
lesson-result-fewer = Fewer than { $answer }.
lesson-result-also = The deal goes on with another good move: { $scripted }.
lesson-result-not-asked = Your move ({ $move }) is allowed, but it is not the one asked for.
lesson-result-costs-points = The others can then hold your score to { $left }. Another move is sure of { $best }.
lesson-result-costs-tricks = The others can then hold your tricks to { $left }. Another move is sure of { $best }.
lesson-result-legal = That was within the rules.
lesson-result-win-met = That was trick { $number }, the one you needed.
lesson-result-lose-met = You stayed clear of that trick.
lesson-result-lose-missed = You took a trick that you did not want.
lesson-result-tricks-met =
    You took { $won ->
        [one] { $won } trick
       *[other] { $won } tricks
    }: goal reached.
lesson-result-tricks-over =
    That makes { $won ->
        [one] { $won } trick
       *[other] { $won } tricks
    } for you, and the goal allows { $count }.
lesson-result-tricks-short =
    You needed { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }, and cannot get past { $most } now.
lesson-result-score-wanted = The goal was { lesson-bound } { $count }.
lesson-result-pick-met = You may play: { $cards }.
lesson-result-pick-forbidden = Not allowed here: { $cards }.
lesson-result-order-met = From the strongest down: { $cards }.
lesson-result-pick-missed = You missed { $card }.
lesson-lost-earlier = Your chance slipped away earlier, when { $deed }.
lesson-taken-back = Your chance slipped away when { $deed }, so that move is taken back.
lesson-refuted = The opponents found the answer to it ({ $reply }).

## Why a card may be played

lesson-allowed-lead = The leader may play any card, { $card } too.
lesson-allowed-follows = { $card } follows suit ({ $suit }), and its rank does not matter.
lesson-allowed-void = You have no { $suit }, so any card is allowed, { $card } too.

## Why one card ranks above another

lesson-above-ace-high = { $high } goes above { $low }: a suit runs A K Q J, then 10 down to 2.

## Why a card does not win

lesson-loses-off-suit = { $card } does not follow suit, so it cannot win.
lesson-loses-lower = { $card } ranks below { $best }.

## The suit to follow

lesson-suit-set = { $card } sets the suit to follow: { $suit }.
lesson-suit-other = No card has made { $suit } the suit to follow.

## Scores, matches and counts

lesson-match-totals = With this deal added – { $totals }.
lesson-match-over = A total of { $total } ends the match.
lesson-match-alone = Only one player has the highest total, { $best }.
lesson-match-equal = Another player has { $best } too.
lesson-match-lower = That player ({ $name }) has { $total }, but somebody else has more: { $best }.
lesson-leader-same = Nobody leads two deals running: the lead moves one seat clockwise.
lesson-leader-winner = The last trick has no say in it: the lead moves one seat clockwise from this deal’s leader ({ $name }).
lesson-leader-other = The lead moves just one seat clockwise from this deal’s leader ({ $name }).
lesson-fact-hand = With { $players } players, each gets { $size } cards.
lesson-fact-stock = The hands take { $players } × { $size } of the { $deck } cards.

## Hints

lesson-hint-look = Read the goal again, and look at the cards on the table.
lesson-hint-either = Choose between these two: { $one } or { $other }.
lesson-hint-answer = The answer: { $answer }.
lesson-hint-count = You may play { $count } of your cards.
lesson-hint-top = The strongest is { $card }.
lesson-hint-pick = Pick these: { $cards }.
lesson-hint-order = The order is { $cards }.
lesson-hint-none = No way to the goal was found from here, so there is no further hint.

## tutor check

lesson-check-ok = ok      { $id } ({ $game }): { $rules }
lesson-check-failed = FAILED  { $id } ({ $game })
lesson-check-too-large-to-defend = The position is too large to solve, so the opponents keep to the script until it is smaller.
lesson-check-no-sure-move = No first move is sure of the goal against every defence, so the opponents keep to the script until one is.
lesson-check-total = Levels that pass the check: { $passed } of { $total }.
lesson-error-unsolvable = No choice reaches the goal. Change the goal, the cards or the replies.
lesson-error-cannot-fail = Every choice passes, so there is nothing to learn. Give the learner a choice that is wrong or forbidden.
lesson-error-needs-unseen = The answer depends on a card that the learner cannot see. Set open = true, show stock cards with shown, or change the position.
lesson-error-hints-fail = Following the hints does not pass the level.
lesson-error-no-reason = The wrong answer { $answer } gets no reason.
lesson-error-rule-unused = The level never brings these rules into play: { $rules }. It does use: { $used }.
lesson-error-untranslated = A text is missing in: { $languages }.
lesson-error-too-large = The lesson is too large to prove: the search passed { $limit } positions. Start later, or use fewer cards or tricks.

## Mistakes in a lesson file

lesson-error-fails-check = The lesson “{ $id }” fails its check. { $cause }
lesson-error-no-levels = The list has no levels.
lesson-error-bad-id = “{ $typed }” cannot be an id. Use up to { $limit } letters a–z, digits and hyphens, as in my-first-lesson.
lesson-error-id-taken = Another lesson already has the id { $id }. Give this one its own.
lesson-error-unknown = There is no level with the id “{ $typed }”.
lesson-error-no-folder = This is not a folder that can be read. Check the path.
lesson-error-empty-folder = This folder has no lessons. A lesson is a file whose name ends in .toml.
lesson-error-more-files = Several files have a mistake. { $first } The others: { $files }.
lesson-error-text-too-long = This text is over the limit of { $limit } characters. Shorten it.
lesson-error-one-amount = This goal needs one of exactly, at_least and at_most, and only one.
lesson-error-key-unused = This count does not use { $key }. Remove it.
lesson-error-other-game = “{ $goal }” belongs to another game. Choose another goal.
lesson-error-no-seat = This deal’s seats run from 0 to { $most }.
lesson-error-totals = Give one total for each of the { $players } players.
lesson-error-match-over = With these totals the match would already be over. Give the totals from before this deal.
lesson-error-note-late = A note is tied to a move past the script’s last, number { $most }.
lesson-error-nothing-follows = This goal needs a scripted move after start. Lower start, or add moves.
lesson-error-whole-deal = A coached deal starts from its first move. Remove start.
lesson-error-not-your-turn = After move { $moves } it is not the learner’s turn. Ask at another move, or change seat.
lesson-error-no-such-trick = From this start, trick must be between { $least } and { $most }.
lesson-error-decided = The goal is out of reach before the learner moves. Change its number, or start earlier.
lesson-error-needs-open = This goal is judged on every hand. Set open = true.
lesson-error-no-order = These cards have no single order. Give two or more, with at most one suit that is not trump.
lesson-error-end-with-trick = The moves must end with the last card of the trick in which the question is asked.
lesson-error-end-in-trick = The moves must stop inside a trick, with a player still to follow.
lesson-error-end-with-deal = This goal needs the moves to run to the end of the deal.
lesson-error-no-next-deal = The match ends with this deal, so nobody leads the next. Change totals.
lesson-error-not-an-answer = That is not one of the answers on offer.
lesson-error-misnamed = This looks like a lesson, but its name does not end in .toml. Rename it, or move it out of the folder.
lesson-error-no-course = This game has no course.
lesson-error-left-out = Left out of the course: it is not a lesson, or its name marks it as a draft or a backup.
lesson-error-left-out-deep = Left out of the course: a folder inside a stage’s folder is not read.
lesson-error-wrong-phase-play = This goal must start where a card is due. Ask at another move.
lesson-goal-legal-play = Play a card that the rules allow.
lesson-deed-play = you played { $what }
