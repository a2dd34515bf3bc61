"""Reading strategies that people wrote in English. `meaning` runs these stages in order.

1. `layout` finds lines, lists, headings and tables.
2. `spelling` turns lines into words, and `vocabulary` words into `phrases`.
3. `formal` reads an entry that keeps to the manual's sentences. Any other is prose, and goes on.
4. `sentences` has `cuts` divide prose into the clauses of `grammar`, with its `definitions` spelt
   out, and leaving out what `asides` allows. What is still unread is tried again: without stray
   small words and with `loose_bids`, then without `light` words, and last without comments.
5. `context` reads the clauses in order, with `lists`, the `outline` of headings, the `bidding`,
   and `references` such as "it" and "after that".
6. `precedence` orders the rules, into a `strategy` that `words` reads back.
7. `audit` checks that no word which matters was lost on the way, and `reasons` that no
   explanation was taken for a rule.

Every stage keeps all the meanings that it finds. If they do not play alike in all `situations`,
the entry is refused, and `repair` offers ways to mend it.
"""
