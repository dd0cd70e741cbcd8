# The categories of the German grammar, and which of them make a whole time expression.
# "A < B" lets an A stand wherever a B is expected. Categories that English has too keep their names.

# Numbers
@category C : Numeral
@category DAY_NUMBER : Numeral
# An ordinal, or "letzte".
@category RANK : Numeral
@category ORD < RANK, DAY_NUMBER
@category FIRST_TO_NINTH < ORD
# "alle 6", which takes its unit from the other end of a range.
@category LED_NUMBER : Numeral
# Below 100.
@category SMALL < C
@category DIGITS < SMALL
@category SPELT < SMALL
@category ONES < SPELT
@category PAIR < SPELT
@category TENS < PAIR
@category HUNDREDS < C
@category THOUSANDS < HUNDREDS
@category LARGE < C
@category DIGIT : Numeral
@category TWO_DIGITS : Numeral
@category THREE_DIGITS : Numeral
@category FRACTION : Numeral
@category TIMES : Numeral
@category EVERY : Numeral
@category DAY_COUNT : Numeral
@category DOT : Numeral
@category DASH : Numeral
@category CLOSE : Numeral
# "Uhr".
@category CLOCK_WORD : Numeral
# "KW" and "Q" before a number with its year: "KW 12/2024".
@category WEEK_WORD : Numeral
@category QUARTER_WORD : Numeral
# "hälfte" in "Maihälfte".
@category HALF_WORD : Numeral

# Durations
# How far an offset goes.
@category AMOUNT : Duration
# An amount of units, with any modifier: "fast ein Jahr".
@category SPAN < AMOUNT
@category DUR < SPAN
# "halbes Jahr", which takes an article.
@category FRACTIONAL_DUR < DUR
# "einige Tage".
@category VAGUE_DUR < DUR
# A duration that takes no more words.
@category LENGTH : Duration
# A duration with an adjective, which takes an article: "letzten drei Jahren".
@category LENGTH_NOUN < LENGTH
# "dreiwöchig".
@category LENGTH_ADJECTIVE < LENGTH
# A unit as it follows a number.
@category COUNTED : Duration
@category N < COUNTED
@category UNIT < N
# A week or longer: "letzte Woche" is the one before this, but "letzter Tag" is a final one.
@category CALENDAR_UNIT < UNIT
@category UNITS < N
# "Wochenende" in "ein Wochenende".
@category SINGLE_UNIT : Duration
# "schwere Jahre".
@category QUALIFIED_UNIT < COUNTED
# "wöchig".
@category UNIT_ADJECTIVE : Duration
# "wöchentlich".
@category UNIT_ADVERB : Duration
# What a clock shows.
@category DIAL : Duration
# Without a colon: "vier", "14.30".
@category LOOSE_DIAL < DIAL
@category DOTTED_DIAL < LOOSE_DIAL
# With "Uhr".
@category FULL_DIAL : Duration
# "halb drei".
@category SPOKEN_DIAL < DIAL
@category RUN_DIAL : Duration

# Points and named times
@category POINT : Sequence
# One that can join another: "März" and "2020".
@category NP < POINT
# One that recurs, and so takes "nächster" and "jeder".
@category NAMED < NP
@category CYCLE : Sequence
# A weekday that a date follows.
@category DATED_WEEKDAY : Sequence
@category WEEKDAY < NAMED, CYCLE, DATED_WEEKDAY
# "Mo" and "So", which are weekdays only beside a date, a clock time or another weekday.
@category SHORT_WEEKDAY < DATED_WEEKDAY
@category WEEKEND < NAMED, CYCLE
@category MONTH < NAMED
@category SEASON < NAMED
@category PART < NAMED
@category DATE < NAMED
@category HOLIDAY < DATE
@category QUARTER < NAMED
@category FULL_DATE < NP
@category YEAR < NP
# "Jahr 2020", which takes an article.
@category YEAR_NOUN < NP
# "2022/23".
@category SPLIT_YEAR < NP
# A decade or a century.
@category ERA < NP
@category SHORT_YEAR : Sequence
@category DECADE_DIGITS : Sequence
# "5.12" without its last dot, which is more often a clock time.
@category DOTTED_DATE : Sequence
# "20. Juni 451" and "3. Mai 98", where the number may count something instead.
@category EARLY_DATE : Sequence
# One that counts from a reference time.
@category RELATIVE < NP
# One that takes an article: "nächste Woche".
@category RELATIVE_NOUN < RELATIVE
# "morgen", which is the morning after "am".
@category TOMORROW < RELATIVE
@category OFFSET < RELATIVE
@category MODIFIED < POINT
# A day counted from a named anchor: "3. postoperativer Tag".
@category ANCHORED_DAY < MODIFIED
@category ANY_CLOCK : Sequence
@category CLOCK < NP, ANY_CLOCK
# A number that may be a time of day: "vier", "14.30".
@category HOUR < ANY_CLOCK
@category AT_CLOCK : Sequence
# "14h", which is also a duration.
@category H_CLOCK : Sequence
# "abends", which is one evening or every evening.
@category PART_ADVERB < NP
# "auf Samstag" in "die Nacht von Freitag auf Samstag".
@category NEXT_DAY : Sequence
@category MEAL : Sequence
# "montags".
@category PLURAL : Sequence
# "Montagen".
@category WEEKDAYS < PLURAL
@category ZONE : Text

# A phrase that is no time expression, although parts of it look like one.
@category NON_TIME : Numeral
@category AGE_RANGE_START : Numeral

@category REF : Reference
@category SET : Set

@compound s | es | n

@mention POINT :: \x. x   # Mai => 2024-05
@mention {SPAN|LENGTH} :: \d. d   # drei Tage => P3D
@mention REF :: \x. x   # jetzt => PRESENT_REF
@mention SET :: \x. x   # täglich => P1D

@ambiguous YEAR | H_CLOCK

# Most numbers are no times, so these are proposed only beside a word that makes it likely.
@mention HOUR after um | gegen | ab | bis | seit | <range> | <time> :: \x. x   # um [acht] => 2024-03-13T20:00
@mention HOUR before <range> :: \x. x   # von [10] bis 12 Uhr => 2024-03-13T10:00
@mention H_CLOCK after um | gegen | ab | bis | von | <time> | <range:{CLOCK|H_CLOCK}> :: \x. x   # um [18h] => 2024-03-13T18:00
@mention ORD before <range> :: \n. day_of_month(n)   # [3.] bis 9. Juni => 2024-04-03
@mention ORD after am | zum | vom | <range> :: \n. day_of_month(n)   # am [15.] => 2024-03-15
@mention DIGITS before <range:{DATE|FULL_DATE}> :: \n. day_of_month(n)   # [3]-9. Juni => 2024-04-03
@mention DOTTED_DATE after am | vom | zum | den | dem :: \x. x   # am [5.12] => 2024-12-05
@mention EARLY_DATE before , | . | ; | ) :: \x. x   # [20. Juni 451], => 0451-06-20
@mention SHORT_YEAR after <range:YEAR> :: \x. x   # 1914-[18] => 2018
@mention MEAL after zum | beim | nach dem | vor dem :: \x. x   # zum [Frühstück] => 2024-03-13TMO
@mention THREE_DIGITS after um | seit | bis | ab | nach | anno | <chain:THREE_DIGITS> :: \n. nth(n, seq(year))   # anno [800] => 0800
@mention SHORT_WEEKDAY before <range:SHORT_WEEKDAY> :: \x. every(x)   # [Mo]-Fr => XXXX-WXX-1
@mention SHORT_WEEKDAY after <range:SHORT_WEEKDAY> :: \x. every(x)   # Mo-[Fr] => XXXX-WXX-5
@mention SHORT_WEEKDAY before 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 :: \x. every(x)   # [Sa] 10-14 Uhr => XXXX-WXX-6
@mention DOTTED_DIAL after ( :: \d. clock(d)   # Samstag ([15.30]) => 2024-03-13T15:30
@mention SHORT_WEEKDAY after am :: \x. x   # am [Fr] => 2024-03-15

@exclude HOUR before <range:{DATE|FULL_DATE}>   # [3]-17. Juni => not 2024-03-13T15:00
@exclude TOMORROW after am | vom | zum | guten   # am [Morgen] => not 2024-03-14
# "vor drei Tagen" is always a point.
@exclude SPAN after vor   # vor [drei Tagen] => not P3D

# The ends of a range may stand for a routine: "geöffnet Montag bis Freitag", "9 bis 17 Uhr".
@mention NP before <range> :: \x. every(of_cycle(week, x))   # [Montag] bis Freitag => XXXX-WXX-1
@mention NP after <range> :: \x. every(of_cycle(week, x))   # Montag bis [Freitag] => XXXX-WXX-5
@mention {HOUR|CLOCK} before <range> :: \x. every(x)   # [9] bis 17 Uhr => XXXX-XX-XXT09:00
@mention CLOCK after <range> :: \x. every(x)   # 9 bis [17 Uhr] => XXXX-XX-XXT17:00

# A duration can name a point.
@mention SPAN after in :: \d. later(dct, d)   # in [zehn Tagen] => 2024-03-23

# The words that join two phrases.
@connector range :: - | - - | [,] bis [zum|zur|einschließlich|einschl .|gegen|etwa|ca .] | auf [den]
@connector list :: und [am|um|dem|im] | oder [am|um] | sowie [am] | bzw . | u . | & | / | , | , {und|oder} | - {und|oder|bis}
@connector period_end :: endend am
@connector time_after_day :: <space> | [,|:|(] [um|ab|von|gegen|zwischen|bis|jeweils|jeweils um|jeweils von|kurz vor|kurz nach]
@connector day_after_time :: [,] am
@lead von | vom | zwischen

# One member of a range may omit words of the other.
@elision {LED_NUMBER|C|ORD} before {C|ORD}   # [vier] bis sechs Wochen => P4W

@holidays de
