# The categories of the grammar, and which of them make a whole time expression.
# "A < B" lets an A stand wherever a B is expected.

# Numbers
# Any cardinal.
@category C : Numeral
@category DAY_NUMBER : Numeral
# An ordinal, or "last".
@category RANK : Numeral
@category ORD < RANK, DAY_NUMBER
@category ORDINAL_DAY : Numeral
# "14, 2006", which takes its month from the other end of a range.
@category DAY_AND_YEAR : Numeral
# "13/14", the two days of one night.
@category DAY_PAIR : Numeral
# "every 6", which takes its unit from the other end of a range.
@category LED_NUMBER : Numeral
@category FIRST_TO_NINTH < ORD
# Below 100.
@category SMALL < C, DAY_NUMBER
@category DIGITS < SMALL
@category SPELT < SMALL
@category ONES < SPELT
# The second half of "six fifteen" or "nineteen oh five".
@category MINUTES : Numeral
@category PAIR < SPELT, MINUTES
@category TENS < PAIR
@category HUNDREDS < C
@category LARGE < C
@category TWO_DIGITS : Numeral
@category THREE_DIGITS : Numeral
@category CENTURY_WORD : Numeral
# "three quarters", "3/4".
@category FRACTION : Numeral
@category DIGIT : Numeral
@category DECIMAL : Numeral
# "two thousand", which takes a number of hundreds.
@category THOUSANDS : Numeral
# The last three digits of a year that a space splits: "1 994".
@category YEAR_TAIL : Numeral
# Durations.
# "sixish".
@category ROUGH_HOUR : Numeral
@category EVERY : Numeral
@category TIMES : Numeral
@category DAY_COUNT : Numeral
# The number of a counted day: "3", "#3", "number three".
@category SERIAL : Numeral
# How far an offset goes.
@category AMOUNT : Duration
# An amount of units, with any modifier: "nearly a year".
@category SPAN < AMOUNT
@category DUR < SPAN
# A duration that takes no more words.
@category LENGTH : Duration
# A duration with a noun after it: "five-year period".
@category PERIOD : Duration
# "the 30th day", which is a length where it counts from an event.
@category ORDINAL_LENGTH : Duration
# ".h." in "q.8.h.".
@category DOTTED_UNIT : Duration
# The start of a range of ages: "6 months to".
@category AGE_RANGE_START : Numeral
# A unit as it follows a number.
@category COUNTED : Duration
# A unit.
@category N < COUNTED
@category UNIT < N
# A week or longer: "last week" is the one before this, but "last day" is a final one.
@category CALENDAR_UNIT < UNIT
@category UNITS < N
# What a clock shows.
@category DIAL : Duration
# Without a colon: "four", "2.30".
@category LOOSE_DIAL < DIAL
# "seven thirty", which is seldom anything else.
@category SPOKEN_DIAL < LOOSE_DIAL
# Without any mark: "730".
@category RUN_DIAL : Duration
# The same, where it may be either half of the day.
@category TWELVE_HOUR_DIAL : Duration

# Points and named times
@category POINT : Sequence
# One that can join another: "March" and "2020".
@category NP < POINT
# One that recurs, and so takes "next" and "every".
@category NAMED < NP
@category CYCLE : Sequence
# A weekday that a date follows: "this Friday, June 15".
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
# "2022/23".
@category SPLIT_YEAR < NP
# "2023-24", which is one year only after "fiscal".
@category YEAR_PAIR : Sequence
# "the 2001 calendar year", which is no number of years.
@category LABELLED_YEAR < NP
# "1995-6", which is no month.
@category YEAR_AND_NEXT : Sequence
# "20 June 451", where the number may count something instead.
@category EARLY_DATE : Sequence
# A decade or a century.
@category ERA < NP
@category SHORT_YEAR : Sequence
@category DECADE_DIGITS : Sequence
# "5.12", which is far more often a decimal.
@category DOTTED_DATE : Sequence
# "Oct 14, 93" and "Tuesday last", which end before a punctuation mark or a preposition.
@category LOOSE_DATE : Sequence
# A year or a day that a space splits, as in text from a PDF: "19 87", "1 2 March".
@category SPACED_YEAR : Sequence
@category SPACED_DATE : Sequence
# The day from which a weekday counts: "after Easter", "before Christmas".
@category AFTER_DAY : Sequence
@category BEFORE_DAY : Sequence
# One that counts from a reference time: "last month".
@category RELATIVE < NP
@category OFFSET < RELATIVE
# "five years on".
@category LOOSE_OFFSET : Sequence
# "+2 days".
@category SIGNED_OFFSET < POINT
# "the Friday" in "the Friday before".
@category DEFINITE_NAME : Sequence
# "the night of 19", which takes its month from the other end of a range.
@category NIGHT_OF_DAY : Sequence
# "Friday 9": a day of the month, or an hour.
@category WEEKDAY_AND_NUMBER < POINT
# A weekday, or a date, in brackets.
@category ASIDE : Sequence
@category DATE_ASIDE : Sequence
@category CLOSE : Numeral
@category DASH : Numeral
@category COMMA : Numeral
@category ORDINAL_SUFFIX : Numeral
# "hrs" in "14.30 hrs".
@category HOURS_WORD : Numeral
# "day of May" in "this 5th day of May".
@category DAY_OF_NAME : Sequence
@category MODIFIED < POINT
# A day counted from a named anchor: "POD 3".
@category ANCHORED_DAY < MODIFIED
@category ANY_CLOCK : Sequence
@category CLOCK < NP, ANY_CLOCK
# A number that may be a time of day: "four", "2.30".
@category HOUR < ANY_CLOCK
@category SPOKEN_HOUR < POINT
@category AT_CLOCK : Sequence
@category MILITARY : Sequence
# One that is no year: "0530".
@category SURE_MILITARY : Sequence
@category RUN_CLOCK : Sequence
# "06-15-20" and "T06", which are times of day only after a date.
@category SEPARATED_CLOCK : Sequence
@category ISO_HOUR : Sequence
# "06.45.15", which is no date, and "06.30" after the "T" of a timestamp.
@category DOTTED_CLOCK : Sequence
@category DOTTED_DIAL : Duration
# "14h", which is also a duration.
@category H_CLOCK : Sequence
# "6 tomorrow evening".
@category HOUR_IN_PART < POINT
# "2.30" and "2.30 tomorrow".
@category DOTTED_HOUR : Sequence
@category HOUR_TOMORROW < POINT
# "this evening 7".
@category PART_AND_HOUR : Sequence
# "July 26, 1" before "-4 p.m.".
@category DATE_AND_HOUR : Sequence
@category CLOCK_ASIDE : Sequence
@category MEAL : Sequence
@category HOUR_ON_DAY : Sequence
# "Mondays".
@category PLURAL : Sequence
@category ZONE : Text

# A phrase that is no time expression, although parts of it look like one.
@category NON_TIME : Numeral
@category MODAL : Numeral
# "sections 1981 and 1983".
@category NUMBER_LIST < NON_TIME
@category AGE_DECADE : Numeral
# "200s", a range of measured values.
@category VALUE_RANGE : Numeral
# "3a".
@category LETTERED : Numeral

@category REF : Reference
@category SET : Set
# "3 monthly", which before a plural is a count.
@category COUNTED_SET < SET

@mention POINT :: \x. x   # May => 2024-05
@mention {SPAN|LENGTH} :: \d. d   # two days => P2D
@mention REF :: \x. x   # now => PRESENT_REF
@mention SET :: \x. x   # daily => P1D

# These share their phrases with other categories: a year may be a time of day, and "14h" a duration.
@ambiguous YEAR | H_CLOCK | DATE_AND_HOUR | ORDINAL_LENGTH | HOUR_TOMORROW

# Most numbers are no times, so these are proposed only beside a word that makes it likely.
@mention {HOUR|HOUR_ON_DAY} after at | @ | by | till | til | until | before | after | since | around | <range> | <time> :: \x. x   # at [4] => 2024-03-14T04:00
@mention HOUR before <range:HOUR_ON_DAY> :: \x. x   # from [11] to 3 on Monday => 2024-03-13T11:00
@mention HOUR after {open|closed|available|free|busy|booked|off|meet|meeting} {from|between} :: \x. x   # open from [two] to five => 2024-03-13T14:00
@mention H_CLOCK after at | @ | by | until | till | from | around | <range:{CLOCK|H_CLOCK}> :: \x. x   # at [18h] => 2024-03-13T18:00
@mention PART_AND_HOUR before . | ? | ! | , | <range> :: \x. x   # [tonight 8]? => 2024-03-13T20:00
@mention DATE_AND_HOUR before <range:CLOCK> :: \x. x   # [July 26, 1]-4 p.m. => 2024-07-26T13:00
@mention HOUR_ON_DAY after from | about | for | between :: \x. x   # from [4 Friday] => 2024-03-15T04:00
@mention HOUR_ON_DAY after does | say | make it | {can|could|let ' s} {do|manage} :: \x. x   # let's do [4 tomorrow] => 2024-03-14T16:00
@mention HOUR_ON_DAY before work | works | ok | okay | suit | suits | [any] good | fine | instead :: \x. x   # [4 Friday] works => 2024-03-15T16:00
@mention {HOUR|HOUR_ON_DAY} before <range> :: \x. x   # [4] to 9 pm => 2024-03-14T04:00
@mention {ORD|DIGITS} after <range> :: \n. day_of_month(n)   # 9 May to [third] => 2024-04-03
@mention {ORD|DIGITS} before <range> :: \n. day_of_month(n)   # [third] to 9 May => 2024-04-03
@mention ORD after on | by | until :: \n. day_of_month(n)   # on [third] => 2024-04-03
@mention DIGITS after on the :: \n. day_of_month(n)   # on the [3] => 2024-04-03
@mention MEAL after at | for | during | after | before | by | until | in | eat :: \x. x   # at [tea] => 2024-03-13TAF
@mention MILITARY after at | at {about|around|approximately} | @ | eta | etd | <time> | <range:{CLOCK|SURE_MILITARY}> | <chain:MILITARY> :: \x. x   # at [0930] => 2024-03-13T09:30
@mention SURE_MILITARY after <range> | until | from | by | about | abt | around | between :: \x. x   # 9 May to [0530] => 2024-03-13T05:30
@mention SURE_MILITARY before <range> :: \x. x   # [0530] to 9 May => 2024-03-13T05:30
@mention DOTTED_DATE after on :: \x. x   # on [8.3] => 2024-03-08
@mention NIGHT_OF_DAY before <range> :: \x. x   # [the night of 19] to 9 May => 2024-03-19TNI
@mention EARLY_DATE before , | . | ; | ) :: \x. x   # [20 June 451], => 0451-06-20
@mention LOOSE_OFFSET before , | from :: \x. x   # [five years on], => 2029
@mention SHORT_YEAR after <range> :: \x. x   # 9 May to [98] => 1998
@mention THREE_DIGITS after in | by | until | since | of | {c|ca|d|b} . | circa | <chain:THREE_DIGITS> :: \n. nth(n, seq(year))   # in [451] => 0451
@mention THREE_DIGITS after in | by | until | since | of | {c|ca|d|b} . | circa | <chain:THREE_DIGITS> :: \n. bc(nth(n, seq(year)))   # in [451] => BC0451

@mention LOOSE_DATE before . | , | ; | ) | ? | at | in | by | as | for | with | when | on | and | but | from :: \x. x   # [Oct 14, 93]. => 1993-10-14
@mention SPACED_DATE after on | dated | of | by | until | from | since :: \x. x   # on [1 2 March 2021] => 2021-03-12
@mention SPACED_YEAR after in | since :: \x. x   # in [19 87] => 1987
@mention ORDINAL_LENGTH before after | following | before | preceding | prior | immediately | next | from | thereafter :: \d. d   # [the 120th day] after => P120D
# The last digit of a year: "1995-6".
@mention DIGIT after <range:YEAR> :: \n. nth(plus(n, 1), seq(year), seq(decade))   # 2025-[6] => 2026

# In "4-19 May" the first number is no hour, and in "0800-1700" the second is no year.
@exclude HOUR before <range:{DATE|FULL_DATE}>   # from [3]-17 June => not 2024-03-13T15:00
@exclude YEAR after <range:SURE_MILITARY>   # 0800-[1700] => not 1700
@exclude YEAR before hundred | thousand | million | billion   # [two thousand seven] hundred => not 2007
@exclude {SPAN|LENGTH} before <self:LABELLED_YEAR>   # [2001 calendar year] => not P2001Y
@exclude NP before <self:YEAR_AND_NEXT>   # [1995-6] => not 1995-06
@exclude COUNTED_SET before installments | instalments | payments | reports | meetings | sessions | doses   # [12 monthly] payments => not P12M

# The ends of a range may stand for a routine: "open Monday to Friday", "9 am - 5 pm".
@mention {NP|WEEKDAY_AND_NUMBER} before <range> :: \x. every(of_cycle(week, x))   # [Friday] to 9 May => XXXX-WXX-5
@mention {HOUR|CLOCK} before <range> :: \x. every(x)   # [4] to 9 pm => XXXX-XX-XXT04:00
@mention {NP|WEEKDAY_AND_NUMBER} after <range> :: \x. every(of_cycle(week, x))   # 9 May to [Friday] => XXXX-WXX-5
@mention CLOCK after <range> :: \x. every(x)   # 9 May to [5 pm] => XXXX-XX-XXT17:00

# A duration can name a point: "in ten days", "two days after the vote".
@mention SPAN after in :: \d. later(dct, d)   # in [two days] => 2024-03-15
@mention SPAN before after | following :: \d. later(ref_time, d)   # [two days] after => 2024-03-15
@mention SPAN before before | prior :: \d. earlier(ref_time, d)   # [two days] before => 2024-03-11

# The words that join two phrases.
@connector range :: - | - - | to | through | thru | until | till | til | , {to|through|until} | - to | {and|but} before | [up] {to|through} and including
@connector list :: and | or | nor | & | / | and / or | , | , {and|or|&} | - [,] {and|or} | - , | {nor|but not|but no|and not|and no} more than
@connector period_end :: [,] {ended|ending}
@connector time_after_day :: <space> | [,|:] [from|between|at|by|after|before]
@connector day_after_time :: [,] on
@lead from | between

# One member of a range may omit words of the other.
@elision {LED_NUMBER|C|ORD|ORDINAL_DAY} before {C|ORD|ORDINAL_DAY}   # [4] to 6 weeks => P4W
@elision DAY_AND_YEAR after MONTH   # July 10-[14, 2006] => 2006-07-14

@holidays en_US
