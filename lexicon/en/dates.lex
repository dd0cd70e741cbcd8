# Weekdays, months, years and the other names of the calendar, and the ways in which they join.

@group weekday
monday :: WEEKDAY :: monday   # Monday => 2024-03-18
tuesday | teusday | tusday :: WEEKDAY :: tuesday   # Tuesday => 2024-03-12
wednesday | wensday | wednsday | wendsday | wedensday :: WEEKDAY :: wednesday   # Wednesday => 2024-03-13
thursday | thrusday | thurday :: WEEKDAY :: thursday   # Thursday => 2024-03-14
friday :: WEEKDAY :: friday   # Friday => 2024-03-15
saturday | saterday :: WEEKDAY :: saturday   # Saturday => 2024-03-16
sunday :: WEEKDAY :: sunday   # Sunday => 2024-03-17

@group short-weekday
mon [.] :: WEEKDAY :: monday   # mon => 2024-03-18
{tue|tues} [.] :: WEEKDAY :: tuesday   # tue => 2024-03-12
{wed|weds} [.] :: WEEKDAY :: wednesday   # wed => 2024-03-13
{thu|thur|thurs} [.] :: WEEKDAY :: thursday   # thu => 2024-03-14
fri [.] :: WEEKDAY :: friday   # fri => 2024-03-15
sat [.] :: WEEKDAY :: saturday   # sat => 2024-03-16
sun [.] :: WEEKDAY :: sunday   # sun => 2024-03-17

@group weekend
weekend | week - end | wknd | wkend | wkd :: WEEKEND :: seq(weekend)   # weekend => 2024-W11-WE
weekend :: NP\NP :: \d. enclosing(weekend, of_unit(day, d))   # Easter weekend => 2024-W13-WE
[the] weekend of :: NP/{DATE|FULL_DATE} :: \d. enclosing(weekend, d)   # weekend of 8 March => 2024-W10-WE
[the] week {of|beginning|commencing|starting|ending|ended} | w / c :: NP/{DATE|FULL_DATE} :: \d. enclosing(week, d)   # the week of May 6 => 2024-W19
[the] week of :: NP/ORDINAL_DAY :: \n. enclosing(week, day_of_month(n))   # the week of the 25th => 2024-W13
[the] weekend of :: NP/ORDINAL_DAY :: \n. enclosing(weekend, day_of_month(n))   # weekend of the 3rd => 2024-W09-WE
week :: NP\HOLIDAY :: \d. enclosing(week, d)   # Christmas week => 2023-W52

@group month
january :: MONTH :: january   # January => 2024-01
february | febuary :: MONTH :: february   # February => 2024-02
march :: MONTH :: march   # March => 2024-03
april :: MONTH :: april   # April => 2024-04
may :: MONTH :: may   # may => 2024-05
june :: MONTH :: june   # June => 2024-06
july :: MONTH :: july   # July => 2024-07
august :: MONTH :: august   # August => 2024-08
september :: MONTH :: september   # September => 2024-09
october :: MONTH :: october   # October => 2024-10
november :: MONTH :: november   # November => 2024-11
december :: MONTH :: december   # December => 2023-12
janurary | janaury :: MONTH :: january   # Janurary => 2024-01
feburary | febrary :: MONTH :: february   # Feburary => 2024-02
septmber | septemeber | setember :: MONTH :: september   # Septmber => 2024-09

@group short-month
jan [.] :: MONTH :: january   # jan => 2024-01
feb [.] :: MONTH :: february   # feb => 2024-02
mar [.] :: MONTH :: march   # mar => 2024-03
apr [.] :: MONTH :: april   # apr => 2024-04
jun [.] :: MONTH :: june   # jun => 2024-06
jul [.] :: MONTH :: july   # jul => 2024-07
aug [.] :: MONTH :: august   # aug => 2024-08
{sep|sept} [.] :: MONTH :: september   # sep => 2024-09
oct [.] :: MONTH :: october   # oct => 2024-10
nov [.] :: MONTH :: november   # nov => 2024-11
dec [.] :: MONTH :: december   # dec => 2023-12

@group season
spring | springtime :: SEASON :: spring   # spring => 2024-SP
summer | summertime :: SEASON :: summer   # summer => 2024-SU
fall :: SEASON :: fall   # fall => 2024-FA
autumn :: SEASON :: fall   # autumn => 2024-FA
winter | wintertime :: SEASON :: winter   # winter => 2023-WI
semester | term :: SEASON\SEASON :: \x. x   # fall semester 2020 => 2020-FA

@group quarter
q | quarter :: QUARTER/{DIGITS|ONES} :: \n. nth(n, seq(quarter))   # Q3 2019 => 2019-Q3
~q :: QUARTER\DIGITS :: \n. nth(n, seq(quarter))   # 3Q 2019 => 2019-Q3
@shift QUARTER :: NP/SHORT_YEAR :: \q. \y. within(q, y)   # 3Q18 => 2018-Q3
@shift SHORT_YEAR :: NP/QUARTER :: \y. \q. within(q, y)   # 23Q2 => 2023-Q2
- | / :: (NP\QUARTER)/SHORT_YEAR :: \y. \q. within(q, y)   # Q3-21 => 2021-Q3
- :: (NP\SHORT_YEAR)/QUARTER :: \q. \y. within(q, y)   # 23-Q2 => 2023-Q2
w :: (NP/YEAR)/TWO_DIGITS :: \n. \y. nth(n, seq(week), y)   # W09 2022 => 2022-W09
- w | ~w :: (((NP\YEAR)/DIGIT)/DASH)/TWO_DIGITS :: \n. \x. \d. \y. within(weekday(d), nth(n, seq(week), y))   # 2024-W10-3 => 2024-03-06
h 1 | 1 h :: QUARTER :: nth(1, seq(half))   # h 1 => 2024-H1
h 2 | 2 h :: QUARTER :: nth(2, seq(half))   # h 2 => 2024-H2
[-] calendar {quarter|quarters} :: NAMED\ORD :: \n. calendar(nth(n, seq(quarter)))   # the third calendar quarter => 2024-Q3
[-] [fiscal] {quarter|qtr [.]|quarters} :: NAMED\ORD :: \n. nth(n, seq(quarter))   # the third quarter => 2024-Q3
[-] half :: NAMED\ORD :: \n. nth(n, seq(half))   # the first half of 2019 => 2019-H1
{latter|last|final|back} half :: NAMED :: nth(2, seq(half))   # latter half => 2024-H2
first {three|3} months of :: NP/NP :: \y. within(nth(1, seq(quarter)), y)   # first three months of 2021 => 2021-Q1
first {six|6} months of :: NP/NP :: \y. within(nth(1, seq(half)), y)   # first six months of 2021 => 2021-H1
week | wk | cw | calendar week | {week|wk} {no .|number|\#} :: NAMED/SMALL :: \n. nth(n, seq(week))   # week 31 => 2024-W31
- w | ~w :: (NP\YEAR)/DIGITS :: \n. \y. nth(n, seq(week), y)   # 2024-W10 => 2024-W10
fiscal [-] :: NP/NP :: \x. fiscal(x)   # fiscal 1990 => 1990
{fiscal|financial} year | fy [-|'] | fye :: NP/{YEAR|SHORT_YEAR} :: \y. fiscal(y)   # FY2024 => 2024
{fiscal|financial} [year] | fy [-] :: NP/SPLIT_YEAR :: \y. fiscal(moved(y, year))   # FY2022/23 => 2023
{fiscal|financial} [year] | fy [-] :: NP/YEAR_PAIR :: \y. fiscal(y)   # FY 2023-24 => 2024
- :: (YEAR_PAIR\YEAR)/TWO_DIGITS :: \n. \y. intersect(moved(y, year), short_year(n))   # fiscal 2019-20 => 2020
{fiscal|financial} year | fy :: CALENDAR_UNIT :: fiscal(year)   # this fiscal year => 2024
{fiscal|financial} quarter :: CALENDAR_UNIT :: fiscal(quarter)   # a fiscal quarter => P1Q
{fiscal|financial} year :: LABELLED_YEAR\YEAR :: \y. fiscal(y)   # 2019 fiscal year => 2019
{tax|taxable|plan|school|academic|model} year :: LABELLED_YEAR\YEAR :: \y. y   # the 2021 tax year => 2021
calendar year :: LABELLED_YEAR\YEAR :: \y. calendar(y)   # the 2021 calendar year => 2021
yr | {tax|taxable|plan|model} year :: NP/YEAR :: \y. y   # tax year 2021 => 2021
cy | calendar [year|years] :: NP/{YEAR|SHORT_YEAR} :: \y. calendar(y)   # CY18 => 2018

@group year
<year> :: YEAR :: \n. nth(n, seq(year))   # 1992 => 1992
<year/yy> :: SPLIT_YEAR :: \n. nth(n, seq(year))   # 1939/40 => 1939
<20yy/yy> :: SPLIT_YEAR :: \y. \n. nth(between(y, plus(n, 1999), plus(n, 1999)), seq(year))   # 2010/11 => 2010
- :: (YEAR_AND_NEXT\YEAR)/DIGIT :: \n. \y. intersect(nth(n, seq(year), seq(decade)), y)   # [2004-5] => not 2004-05
full [-] year :: NP/NP :: \y. of_unit(year, y)   # full year fiscal 2016 => 2016
<2-digits> :: SHORT_YEAR :: \n. short_year(n)   # '30 => 2030
' :: NP/SHORT_YEAR :: \y. y   # '98 => 1998
2 ~k :: YEAR/TWO_DIGITS :: \n. nth(plus(2000, n), seq(year))   # 2k19 => 2019
the year [of] | the years | [the] year of our lord :: NP/YEAR :: \y. y   # the year 2000 => 2000
the year :: NP/TWO_DIGITS :: \n. nth(n, seq(year))   # the year 71 => 0071
[the] year :: NP/THREE_DIGITS :: \n. nth(n, seq(year))   # year 451 => 0451

@group spelt-year
@shift CENTURY_WORD :: YEAR/MINUTES :: \c. \n. nth(plus(times(c, 100), n), seq(year))   # nineteen ninety-two => 1992
@shift {HUNDREDS|LARGE} :: YEAR :: \n. nth(between(n, 1100, 2100), seq(year))   # two thousand and five => 2005

@group era
bc | bce | b . c [.] | b . c . e [.] :: YEAR\C :: \n. bc(nth(n, seq(year)))   # 146 BC => BC0146
bc | bce | b . c [.] | b . c . e [.] :: NP\ERA :: \x. bc(x)   # the 5th century BC => BC04
ad | ce | a . d [.] | c . e [.] :: YEAR\C :: \n. nth(n, seq(year))   # 410 CE => 0410
ad | ce | a . d [.] | c . e [.] :: NP\ERA :: \x. x   # fifth century ad => 04
ad | a . d [.] :: YEAR/C :: \n. nth(n, seq(year))   # AD 79 => 0079
[-] {century|centuries} :: ERA\ORD :: \n. nth(plus(n, -1), seq(century))   # the thirteenth century => 12
[-] millennium :: ERA\ORD :: \n. nth(plus(n, -1), seq(millennium))   # third millennium => 2
c . | cent . :: ERA\ORD :: \n. nth(plus(between(n, 5, 21), -1), seq(century))   # the 19th c. => 18
hundreds :: ERA\CENTURY_WORD :: \c. nth(c, seq(century))   # the eighteen hundreds => 18

@group decade
<decade> :: DECADE_DIGITS :: \n. nth(between(n, 10, 219), seq(decade))   # 1990s => 199
<hundreds> :: DECADE_DIGITS :: \n. nth(between(n, 1, 19), seq(century))   # 1800s => 18
<2-digits> :: DECADE_DIGITS :: \n. short_decade(n)   # 30s => 203
~s | ' s :: ERA\DECADE_DIGITS :: \x. x   # the 1990s => 199
' :: ERA/ERA :: \x. x   # the '60s => 196
twenties :: ERA :: short_decade(20)   # twenties => 202
thirties :: ERA :: short_decade(30)   # thirties => 203
forties :: ERA :: short_decade(40)   # forties => 194
fifties :: ERA :: short_decade(50)   # fifties => 195
sixties :: ERA :: short_decade(60)   # sixties => 196
seventies :: ERA :: short_decade(70)   # seventies => 197
eighties :: ERA :: short_decade(80)   # eighties => 198
nineties :: ERA :: short_decade(90)   # nineties => 199
noughties | aughts | two thousands :: ERA :: nth(200, seq(decade))   # noughties => 200
@shift CENTURY_WORD :: NP/ERA :: \c. \d. within(d, nth(c, seq(century)))   # the nineteen sixties => 196
- :: (NP\CENTURY_WORD)/ERA :: \d. \c. within(d, nth(c, seq(century)))   # the eighteen-nineties => 189

@group numeric-date
<yyyy-mm-dd> :: FULL_DATE :: \y. \m. \d. within(date(m, d), nth(y, seq(year)))   # 2024-03-13 => 2024-03-13
<yyyy/mm> :: NP :: \y. \m. within(month_of_year(m), nth(y, seq(year)))   # 2019/05 => 2019-05
<mm/yyyy> :: NP :: \m. \y. within(month_of_year(m), nth(y, seq(year)))   # 03/2024 => 2024-03
<mm/yy> :: NP :: \m. \y. within(month_of_year(m), short_year(y))   # 4/96 => 1996-04

# A named month leaves no doubt, whatever the order of the rest.
<yyyy/dd> :: (FULL_DATE/MONTH)/DASH :: \y. \d. \x. \m. within(within(day_of_month(d), m), nth(y, seq(year)))   # 2020/23/Sep => 2020-09-23
<yyyy/dd> :: (FULL_DATE\MONTH)\DASH :: \y. \d. \x. \m. within(within(day_of_month(d), m), nth(y, seq(year)))   # May/2020/23 => 2020-05-23
<dd/yyyy> :: (FULL_DATE/MONTH)/DASH :: \d. \y. \x. \m. within(within(day_of_month(d), m), nth(y, seq(year)))   # 23/2020/May => 2020-05-23
<dd/yyyy> :: (FULL_DATE\MONTH)\DASH :: \d. \y. \x. \m. within(within(day_of_month(d), m), nth(y, seq(year)))   # Sep/23/2020 => 2020-09-23

@group compact-date
<yyyymmdd> :: FULL_DATE :: \y. \m. \d. within(date(m, d), nth(y, seq(year)))   # 20240313 => 2024-03-13
@shift YEAR :: (FULL_DATE/TWO_DIGITS)/TWO_DIGITS :: \y. \m. \d. within(date(m, d), y)   # 2024 03 13 => 2024-03-13

# The resolver chooses between the two orders by the evidence in the document.
@group month-first
<n/n/yyyy> :: FULL_DATE :: \m. \d. \y. month_first(within(date(m, d), nth(y, seq(year))))   # 12/25/2019 => 2019-12-25
<n.n.yyyy> :: FULL_DATE :: \m. \d. \y. month_first(within(date(m, d), nth(y, seq(year))))   # 12.25.2019 => 2019-12-25
<n/n/yy> :: FULL_DATE :: \m. \d. \y. month_first(within(date(m, d), short_year(y)))   # 12/25/19 => 2019-12-25
<n.n.yy> :: FULL_DATE :: \m. \d. \y. month_first(within(date(m, d), short_year(y)))   # 12.25.19 => 2019-12-25
<n/n> :: DATE :: \m. \d. month_first(date(m, d))   # 12/25 => 2023-12-25
<n.n> :: DOTTED_DATE :: \m. \d. month_first(date(m, d))   # on [12.25] => 2023-12-25
- :: (DOTTED_DATE\DIGITS)/TWO_DIGITS :: \d. \m. month_first(date(m, between(d, 13, 31)))   # on [8-23] => 2024-08-23
<n/n> :: DATE/ORDINAL_SUFFIX :: \m. \d. \x. month_first(date(m, d))   # 11/16th => 2024-11-16
~st | ~nd | ~rd | ~th :: ORDINAL_SUFFIX :: 0   # 4/21st => 2024-04-21

@group day-first
<n/n/yyyy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), nth(y, seq(year))))   # 25/12/2019 => 2019-12-25
<n.n.yyyy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), nth(y, seq(year))))   # 25.12.2019 => 2019-12-25
<n/n/yy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), short_year(y)))   # 25/12/19 => 2019-12-25
<n.n.yy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), short_year(y)))   # 25.12.19 => 2019-12-25
<n/n> :: DATE :: \d. \m. day_first(date(m, d))   # 25/12 => 2023-12-25
<n.n> :: DOTTED_DATE :: \d. \m. day_first(date(m, d))   # on [25.12] => 2023-12-25

@group connective
@shift MONTH :: DATE/DAY_NUMBER :: \m. \n. within(day_of_month(n), m)   # March 5 => 2024-03-05
@shift DAY_NUMBER :: DATE/MONTH :: \n. \m. within(day_of_month(n), m)   # 5 March => 2024-03-05
<n/n> :: DAY_PAIR :: \a. \b. between(a, plus(b, -1), plus(b, -1))   # 13/14 May => 2024-05-13
@shift DAY_PAIR :: DATE/MONTH :: \n. \m. within(day_of_month(n), m)   # 13/14 February => 2024-02-13
@shift DATE :: EARLY_DATE/THREE_DIGITS :: \d. \n. within(d, nth(n, seq(year)))   # [8 March 451], => 0451-03-08
the :: DAY_NUMBER/ORD :: \n. n
the :: NP/ORD :: \n. day_of_month(n)   # the 4th => 2024-03-04
- | / :: (DASHED_DATE\MONTH)/DIGITS :: \n. \m. within(day_of_month(n), m)   # Oct-2 => 2024-10-02
, | - :: (DATE\MONTH)/ORD :: \n. \m. within(day_of_month(n), m)   # May, third => 2024-05-03
- | / | . :: (DASHED_DATE\{DIGITS|ORD})/MONTH :: \m. \n. within(day_of_month(n), m)   # 27-Oct => 2024-10-27
of | . of :: (DATE\DAY_NUMBER)/MONTH :: \m. \n. within(day_of_month(n), m)   # 5 of May => 2024-05-05
of :: (NP\DAY_NUMBER)/RELATIVE :: \m. \n. within(day_of_month(n), m)   # 5 of next month => 2024-04-05
of :: (NP\{ORD|ORDINAL_DAY})/RELATIVE :: \w. \n. intersect(day_of_month(n), of_unit(week, w))   # the 20th of next week => 2024-03-20
of :: (NP\DAY_COUNT)/RELATIVE :: \m. \n. within(day_of_month(n), of_unit(month, m))   # day 5 of next month => 2024-04-05
, :: (LOOSE_DATE\YEAR)/MONTH :: \m. \y. within(m, y)   # by [2001, October]. => 2001-10
- | / | . :: (FULL_DATE\DASHED_DATE)/{SHORT_YEAR|YEAR} :: \y. \d. within(d, y)   # 27-Oct-15 => 2015-10-27
- | / | . :: (FULL_DATE\YEAR)/DASHED_DATE :: \d. \y. within(d, y)   # 2015-Oct-27 => 2015-10-27
- | / :: DASH :: 0   # Sep-2020-23 => 2020-09-23
- :: (((FULL_DATE\MONTH)/DIGITS)/DASH)/YEAR :: \y. \x. \d. \m. within(within(day_of_month(d), m), y)   # Sep-2020-23 => 2020-09-23
- :: (((FULL_DATE\DIGITS)/MONTH)/DASH)/YEAR :: \y. \x. \m. \d. within(within(day_of_month(d), m), y)   # 3-2019/May => 2019-05-03
- :: (YEAR\CENTURY_WORD)/MINUTES :: \n. \c. nth(plus(times(c, 100), n), seq(year))   # nineteen-fifteen => 1915
- | / :: (NP\YEAR)/{QUARTER|MONTH} :: \q. \y. within(q, y)   # 2015-Q4 => 2015-Q4
- | / :: (NP\{MONTH|QUARTER})/YEAR :: \y. \m. within(m, y)   # Oct-2015 => 2015-10
@shift DATE :: FULL_DATE/SHORT_YEAR :: \d. \y. within(d, y)   # 27 Oct 15 => 2015-10-27
, :: (LOOSE_DATE\DATE)/TWO_DIGITS :: \n. \d. within(d, short_year(between(n, 32, 99)))   # [4 Jan, 87]. => 1987-01-04
@shift MONTH :: NP/TWO_DIGITS :: \m. \n. within(m, short_year(between(n, 32, 99)))   # Sep 98 => 1998-09
/ :: (NP\MONTH)/TWO_DIGITS :: \n. \m. within(m, short_year(between(n, 32, 99)))   # Mar/97 => 1997-03
of :: (EARLY_DATE\MONTH)/THREE_DIGITS :: \n. \m. within(m, nth(n, seq(year)))   # [December of 384], => 0384-12
, :: (((FULL_DATE\MONTH)/YEAR)/COMMA)/DIGITS :: \n. \x. \y. \m. within(within(day_of_month(n), m), y)   # April, 1, 2007 => 2007-04-01
, :: COMMA :: 0   # May, 1, 2007 => 2007-05-01
ides of march :: DATE :: date(3, 15)   # ides of March => 2024-03-15
on :: (NP\RELATIVE)/ORDINAL_DAY :: \n. \m. within(day_of_month(n), m)   # next month on the 5th => 2024-04-05
instant | inst . :: NP\ORDINAL_DAY :: \n. within(day_of_month(n), this(seq(month), dct))   # the 20th instant => 2024-03-20

# Text from a PDF may have a space inside a number.
@shift TWO_DIGITS :: SPACED_YEAR/TWO_DIGITS :: \c. \n. nth(plus(times(between(c, 19, 20), 100), n), seq(year))   # 8 March 19 87 => 1987-03-08
@shift DIGIT :: SPACED_YEAR/YEAR_TAIL :: \t. \n. nth(between(plus(times(t, 1000), n), 1900, 2099), seq(year))   # 2 July 1 994 => 1994-07-02
@shift THREE_DIGITS :: SPACED_YEAR/DIGIT :: \d. \n. nth(plus(times(between(d, 190, 209), 10), n), seq(year))   # 2 July 199 4 => 1994-07-02
@shift DATE :: FULL_DATE/SPACED_YEAR :: \d. \y. within(d, y)   # 12 January 20 09 => 2009-01-12
, :: (FULL_DATE\DATE)/SPACED_YEAR :: \y. \d. within(d, y)   # June 5, 20 14 => 2014-06-05
@shift DIGIT :: ((SPACED_DATE/YEAR)/MONTH)/DIGIT :: \t. \n. \m. \y. within(within(day_of_month(plus(times(between(t, 1, 3), 10), n)), m), y)   # on [2 7 May 2021] => 2021-05-27
@shift MONTH :: (((FULL_DATE/YEAR)/COMMA)/DIGIT)/DIGIT :: \m. \t. \n. \x. \y. within(within(day_of_month(plus(times(between(t, 1, 3), 10), n)), m), y)   # March 1 2, 2021 => 2021-03-12
<n/n/yy> :: FULL_DATE/TWO_DIGITS :: \m. \d. \c. \n. month_first(within(date(m, d), nth(between(plus(times(c, 100), n), 1930, 2035), seq(year))))   # 03/15/19 87 => 1987-03-15
<n.n.yy> :: FULL_DATE/TWO_DIGITS :: \d. \m. \c. \n. day_first(within(date(m, d), nth(between(plus(times(c, 100), n), 1930, 2035), seq(year))))   # 15.03.20 21 => 2021-03-15
of | - :: (NP\MONTH)/SHORT_YEAR :: \y. \m. within(m, y)   # April of 87 => 1987-04
- :: (NP\YEAR)/DIGITS :: \m. \y. within(month_of_year(m), y)   # 2015-03 => 2015-03
- :: (NP\DIGITS)/YEAR :: \y. \m. within(month_of_year(m), y)   # 3-2019 => 2019-03
, :: (DAY_AND_YEAR\DAY_NUMBER)/YEAR :: \y. \n. n   # July 10-[5, 2019] => 2019-07-05
@shift DAY_NUMBER :: DAY_AND_YEAR/YEAR :: \n. \y. n   # July 10-[5 2019] => 2019-07-05
of :: (DAY_AND_YEAR\DAY_NUMBER)/YEAR :: \y. \n. n   # July 10-[13 of 2019] => 2019-07-13
of :: (NP\{MONTH|SEASON})/PAIR :: \n. \m. within(m, short_year(between(n, 32, 99)))   # the spring of ninety-eight => 1998-SP
in | on :: (NP\RELATIVE)/{MONTH|SEASON|DATE|WEEKDAY} :: \x. \r. within(x, r)   # last year in July => 2023-07
, :: (NP\RELATIVE)/WEEKDAY :: \w. \r. within(w, r)   # next week, Tuesday => 2024-03-19
from :: (NP\WEEKDAY)/RELATIVE :: \r. \w. within(w, of_unit(week, r))   # Sunday from last week => 2024-03-10
, | , the :: ((NP\WEEKDAY)\PART)/{DATE|FULL_DATE} :: \d. \p. \w. on_weekday(w, within(p, d))   # Sunday afternoon, 14 January => 2024-01-14TAF
[the] month of | {the|this} day of :: NP/MONTH :: \m. m   # month of May => 2024-05
this :: (NP/DAY_OF_NAME)/ORD :: \n. \m. within(day_of_month(n), m)   # this 5th day of May, 2020 => 2020-05-05
day of :: DAY_OF_NAME/MONTH :: \m. m   # this 9th day of June => 2024-06-09

# Two times join where one names just what the other leaves open, and `within` rules out the rest.
@shift NP :: NP/NP :: \a. \b. within(a, b)   # 5 March 2019 => 2019-03-05
@shift NP :: NP/NP :: \a. \b. within(b, a)   # Friday morning => 2024-03-15TMO
of | in | on | , | , on | , in | of {its|our|their} :: (NP\NP)/NP :: \b. \a. within(a, b)   # the summer of 1969 => 1969-SU
' s :: (NP\NP)/NP :: \b. \a. within(b, a)   # next year's first quarter => 2025-Q1

# Beside a date, a weekday adds nothing; and where the two disagree, the date is more often right.
@shift DATED_WEEKDAY :: NP/{DATE|FULL_DATE|DOTTED_DATE} :: \w. \d. on_weekday(w, d)   # Friday 8 March => 2024-03-08
, | - | , the | the :: (NP\DATED_WEEKDAY)/{DATE|FULL_DATE} :: \d. \w. on_weekday(w, d)   # Friday, March 8 => 2024-03-08
, :: ((NP\HOLIDAY)/YEAR)/DATE :: \d. \y. \h. within(d, y)   # Palm Sunday, 29 March 1461 => 1461-03-29
@shift {DATE|FULL_DATE} :: NP/WEEKDAY :: \d. \w. on_weekday(w, d)   # 8 March Friday => 2024-03-08
@shift {DATE|FULL_DATE} :: NP/ASIDE :: \d. \w. on_weekday(w, d)   # 8 March (Fri) => 2024-03-08
@shift DATED_WEEKDAY :: NP/DATE_ASIDE :: \w. \d. on_weekday(w, d)   # Friday (8 March) => 2024-03-08
( :: (ASIDE/CLOSE)/WEEKDAY :: \w. \c. w   # 8 March (Friday) => 2024-03-08
( :: (DATE_ASIDE/CLOSE)/{DATE|FULL_DATE} :: \d. \c. d   # Friday (8 March) => 2024-03-08
( :: ((DATE_ASIDE/CLOSE)/YEAR)/DATE :: \d. \y. \c. within(d, y)   # Friday (8 March 2024) => 2024-03-08
( :: (((DATE_ASIDE/CLOSE)/YEAR)/COMMA)/DATE :: \d. \x. \y. \c. within(d, y)   # Friday (March 8, 2024) => 2024-03-08
) :: CLOSE :: 0   # Fri (8 March) => 2024-03-08
@shift WEEKDAY :: NP/{ORD|ORDINAL_DAY} :: \w. \n. intersect(w, day_of_month(n))   # Friday the 13th => 2024-09-13
@shift WEEKDAY :: WEEKDAY_AND_NUMBER/DIGITS :: \w. \n. intersect(w, day_of_month(n))   # Fri 13 => 2024-09-13
at | @ :: (NP\WEEKDAY_AND_NUMBER)/CLOCK :: \c. \d. within(c, d)   # Fri 13 at 5pm => 2023-10-13T17:00
, :: (NP\WEEKDAY)/ORDINAL_DAY :: \n. \w. intersect(w, day_of_month(n))   # Friday, the 3rd => 2024-05-03
the :: ORDINAL_DAY/ORD :: \n. n

@shift UNIT :: CYCLE :: \u. seq(u)   # the second week in May => 2024-W19
{business|working|school|trading|banking} day | workday :: CYCLE :: business(workday)   # the second business day in May => 2024-05-02
weekday :: CYCLE :: workday   # the third weekday in May => 2024-05-03
full | calendar :: CYCLE/UNIT :: \u. seq(u)   # the last calendar day of February 2024 => 2024-02-29
of | in :: ((NP\RANK)\CYCLE)/NP :: \x. \c. \n. nth(n, c, x)   # the second Sunday in May => 2024-05-12
@shift RANK :: (NP/RELATIVE)/WEEKDAY :: \n. \w. \m. nth(n, w, of_unit(month, m))   # the second Tuesday this November => 2024-11-12

@group determiner
the :: NP/NP :: \x. x   # the summer => 2024-SU
