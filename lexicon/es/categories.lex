# The categories of the Spanish grammar, and which of them make a whole time expression. The names are those of the
# English grammar wherever it has the category. "A < B" lets an A stand wherever a B is expected.

@optional_accents á é í ó ú

# The categories that lexicon/en/categories.lex describes.
@category C : Numeral
@category DAY_NUMBER : Numeral
@category RANK : Numeral
@category ORD < RANK, DAY_NUMBER
@category ORDINAL_DAY : Numeral
@category LED_NUMBER : Numeral
@category FIRST_TO_NINTH < ORD
@category SMALL < C, DAY_NUMBER
@category DIGITS < SMALL
@category SPELT < SMALL
@category ONES < SPELT
@category MINUTES : Numeral
@category PAIR < SPELT, MINUTES
@category TENS < PAIR
@category HUNDREDS < C
@category LARGE < C
@category TWO_DIGITS : Numeral
@category THREE_DIGITS : Numeral
@category FRACTION : Numeral
@category DECIMAL : Numeral
@category THOUSANDS : Numeral
@category TIMES : Numeral
@category AMOUNT : Duration
@category SPAN < AMOUNT
@category DUR < SPAN
@category LENGTH : Duration
@category ORDINAL_LENGTH : Duration
@category COUNTED : Duration
@category N < COUNTED
@category UNIT < N
@category CALENDAR_UNIT < UNIT
@category UNITS < N
@category DIAL : Duration
@category LOOSE_DIAL < DIAL
@category POINT : Sequence
@category NP < POINT
@category NAMED < NP
@category CYCLE : Sequence
@category DATED_WEEKDAY : Sequence
@category WEEKDAY < NAMED, CYCLE, DATED_WEEKDAY
@category WEEKEND < NAMED, CYCLE
@category MONTH < NAMED
@category SEASON < NAMED
@category PART < NAMED
@category DATE < NAMED
@category HOLIDAY < DATE
@category DASHED_DATE < DATE
@category QUARTER < NAMED
@category FULL_DATE < NP
@category YEAR < NP
@category SPLIT_YEAR < NP
@category ERA < NP
@category SHORT_YEAR : Sequence
@category DECADE_DIGITS : Sequence
@category DOTTED_DATE : Sequence
@category RELATIVE < NP
@category OFFSET < RELATIVE
@category CLOSE : Numeral
@category DASH : Numeral
@category MODIFIED < POINT
@category ANCHORED_DAY < MODIFIED
@category ANY_CLOCK : Sequence
@category CLOCK < NP, ANY_CLOCK
@category HOUR < ANY_CLOCK
@category AT_CLOCK : Sequence
@category MILITARY : Sequence
@category H_CLOCK : Sequence
@category MEAL : Sequence
@category HOUR_ON_DAY : Sequence
@category PLURAL : Sequence
@category ZONE : Text
@category NON_TIME : Numeral
@category REF : Reference
@category SET : Set

# Categories that English lacks.
# "XIX".
@category ROMAN : Numeral
# "1.998", which is a year only after a month or "año".
@category GROUPED_YEAR : Sequence
# A duration without a number: "unos días".
@category VAGUE_DUR < DUR
# "1990" in "la década de 1990".
@category FULL_DECADE : Sequence
# "momento", which is the present only in "de momento".
@category MOMENT : Reference
# "65 años" where it is an age.
@category AGE : Numeral
# Fixed words in the middle of a phrase.
@category DAYS_OF_MONTH : Numeral
@category DAY_WORD : Numeral
@category MINUTE_WORD : Numeral
@category ANNIVERSARY : Numeral
# A duration with an adjective after it, which may still take an article: "años anteriores".
@category QUALIFIED_DUR < LENGTH
# A relative time without its article: "semana pasada".
@category BARE_RELATIVE < RELATIVE
# "hoy", which a weekday or a date may follow.
@category DEICTIC_DAY < RELATIVE
@category FOLLOWING : Numeral
# "dos días después", which before "de" counts from an event.
@category POSTPOSED_OFFSET < OFFSET
# "las 24 horas del día", which is no midnight.
@category ALL_DAY < LENGTH
# "hace unos días", which names no date.
@category VAGUE_OFFSET < LENGTH
# "estos días", which is no duration.
@category CURRENT_DAYS < REF
# "hoy jueves".
@category DEICTIC_WEEKDAY < RELATIVE
# "mañana", which after a determiner is the morning.
@category TOMORROW < DEICTIC_DAY
# "tarde", which is a part of the day only after a determiner or a day.
@category BARE_PART : Sequence
# "las ocho".
@category DEFINITE_HOUR < HOUR
# "21.30".
@category DOTTED_HOUR < HOUR
# "mar", "ago" and "set", which are months only beside a number.
@category SHORT_MONTH : Sequence
@category SHORT_WEEKDAY < DATED_WEEKDAY
# "el 98".
@category DEFINITE_SHORT_YEAR : Sequence

@mention POINT :: \x. x   # mayo => 2024-05
@mention {SPAN|LENGTH} :: \d. d   # dos días => P2D
@mention REF :: \x. x   # ahora => PRESENT_REF
@mention SET :: \x. x   # diariamente => P1D

# These share their phrases with other categories: a year may be a time of day, and "14h" a duration.
@ambiguous YEAR | H_CLOCK | ORDINAL_LENGTH

# Most numbers are no times, so these are proposed only beside a word that makes it likely.
@mention {DEFINITE_HOUR|HOUR_ON_DAY} after a | hasta | desde | sobre | hacia | de | entre | para | son | eran | es | era | tras | como | <range> :: \x. x   # a [las cuatro] => 2024-03-14T04:00
@mention HOUR after <range:{CLOCK|DEFINITE_HOUR}> | <time> :: \x. x   # 9:00 a [14] => 2024-03-13T14:00
@mention HOUR before <range:{CLOCK|H_CLOCK|HOUR_ON_DAY}> :: \x. x   # de [9] a 14:00 => 2024-03-14T09:00
@mention DOTTED_HOUR after ( | , | a | de | hasta | desde | hora : | <range> :: \x. x   # ([21.30]) => 2024-03-13T21:30
@mention H_CLOCK after a | de | desde | hasta | ( | hora : | <range:{CLOCK|HOUR|H_CLOCK}> :: \x. x   # de 9 a [14 h] => 2024-03-13T14:00
@mention H_CLOCK before <range:{CLOCK|H_CLOCK}> :: \x. x   # [9h]-14h => 2024-03-14T09:00
@mention {DIGITS|ORDINAL_DAY} after <range:{DATE|FULL_DATE|ORDINAL_DAY}> :: \n. day_of_month(n)   # 9 de mayo al [12] => 2024-04-12
@mention {DIGITS|ORDINAL_DAY} before <range> :: \n. day_of_month(n)   # [del 3] al 9 de mayo => 2024-04-03
@mention ORDINAL_DAY after hasta | desde | para | antes | después | partir :: \n. day_of_month(n)   # hasta [el 20] => 2024-03-20
@mention ORDINAL_DAY before . | , | ; | ? | a | por | en | se :: \n. day_of_month(n)   # llega [el 20]. => 2024-03-20
@mention DEFINITE_SHORT_YEAR after en | desde | hasta | <range> :: \x. x   # en [el 98] => 1998
@mention MEAL after en | durante | tras | antes de | después de | con :: \x. x   # en [la cena] => 2024-03-13TEV
@mention DOTTED_DATE after el :: \x. x   # el [25.12] => 2024-12-25
@mention SHORT_YEAR after <range:YEAR> :: \x. x   # 1992-[98] => 1998
@mention DECADE_DIGITS after <range:ERA> :: \x. x   # los años 20 y [30] => 193
@mention ROMAN after <range:ERA> :: \n. nth(plus(n, -1), seq(century))   # los siglos XV y [XVI] => 15
@mention THREE_DIGITS after en | hacia | desde | hasta | <chain:THREE_DIGITS> :: \n. nth(n, seq(year))   # en [711] => 0711
@mention ORDINAL_LENGTH before siguiente | posterior | anterior | después | desde | a partir :: \d. d   # [el quinto día] desde => P5D

@exclude HOUR before <range:{DATE|FULL_DATE}>   # a [las 3] - 17 de junio => not 2024-03-13T15:00
@exclude POSTPOSED_OFFSET before de | del   # [dos días después] del partido => not 2024-03-15
@exclude VAGUE_OFFSET before de | del   # dos [días después] del partido => not PXD
@exclude POINT before <self:ALL_DAY>   # [las 24 horas del día] => not 2024-03-14T00:00
@exclude OFFSET before <self:VAGUE_OFFSET>   # [hace unos días] => not 2024-03-XX
@exclude LENGTH before <self:CURRENT_DAYS>   # [estos días] => not PXD
@exclude YEAR before mil | millones   # [2000] millones => not 2000

# The ends of a range may stand for a routine: "de lunes a viernes", "de 9:00 a 14:00".
@mention NP before <range> :: \x. every(of_cycle(week, x))   # de [lunes] a viernes => XXXX-WXX-1
@mention NP after <range> :: \x. every(of_cycle(week, x))   # de lunes a [viernes] => XXXX-WXX-5
@mention {HOUR|CLOCK} before <range:{CLOCK|H_CLOCK}> :: \x. every(x)   # de [9:00] a 14:00 => XXXX-XX-XXT09:00
@mention {CLOCK|H_CLOCK} after <range> :: \x. every(x)   # de 9:00 a [14:00] => XXXX-XX-XXT14:00

# A duration can name a point: "en diez días", "dos días después de la votación".
@mention SPAN after en :: \d. later(dct, d)   # en [dos días] => 2024-03-15

# The words that join two phrases.
@connector range :: - | - - | a | al | hasta | , hasta | y hasta
@connector list :: y | e | o | u | ó | ni | & | / | y / o | , | , {y|o}
@connector period_end :: [,] {terminado|finalizado|cerrado|concluido}[s] [a|al|en]
@connector time_after_day :: <space> | [,|:] [de|desde|entre|a|sobre|hacia|hasta|a partir de|antes de]
@connector day_after_time :: [,] de | ,
@lead de | desde | entre

# One member of a range may omit words of the other.
# A year omits none: "en 1937 y dos años después".
@elision {LED_NUMBER|SMALL|THREE_DIGITS|DECIMAL|ORD|ORDINAL_DAY} before {C|ORD|ORDINAL_DAY}   # de [4] a 6 semanas => P4W

@holidays es
