# Weeks, quarters, years and dates, and the ways in which times join.

@group weekend
wochenende[s] | weekend :: WEEKEND :: seq(weekend)   # Wochenende => 2024-W11-WE
wochenende {vom|des|um den} :: NP/{DATE|FULL_DATE} :: \d. enclosing(weekend, d)   # Wochenende vom 4. Mai => 2024-W18-WE
woche {vom|ab dem|ab|des|bis zum} :: NP/{DATE|FULL_DATE} :: \d. enclosing(week, d)   # Woche vom 6. Mai => 2024-W19
osterwochenende :: NAMED :: enclosing(weekend, easter)   # Osterwochenende 2024 => 2024-W13-WE
pfingstwochenende :: NAMED :: enclosing(weekend, moved(easter, times(49, day)))   # Pfingstwochenende 2024 => 2024-W20-WE
karwoche :: NAMED :: enclosing(week, easter)   # Karwoche 2024 => 2024-W13

@group quarter
q | quartal :: QUARTER/DIGIT :: \n. nth(n, seq(quarter))   # Q3 2019 => 2019-Q3
quartal[s] | kalenderquartal[s] | vierteljahr[s|es] | trimester[s] | jahresviertel :: QUARTER\ORD :: \n. nth(n, seq(quarter))   # drittes Quartal 2019 => 2019-Q3
i . quartal :: QUARTER :: nth(1, seq(quarter))   # I. Quartal 2019 => 2019-Q1
ii . quartal :: QUARTER :: nth(2, seq(quarter))   # II. Quartal 2019 => 2019-Q2
iii . quartal :: QUARTER :: nth(3, seq(quarter))   # III. Quartal 2019 => 2019-Q3
iv . quartal | schlussquartal[s] :: QUARTER :: nth(4, seq(quarter))   # Schlussquartal 2019 => 2019-Q4
halbjahr[s|es] | jahreshälfte | hälfte | hj [.] :: QUARTER\ORD :: \n. nth(n, seq(half))   # erste Hälfte des Jahres 2019 => 2019-H1
h :: (NP/YEAR)/DIGIT :: \n. \y. within(nth(n, seq(half)), y)   # H2 2019 => 2019-H2
kw [.] | kalenderwoche | woche :: NAMED/DIGITS :: \n. nth(n, seq(week))   # KW 12 => 2024-W12
kw | kalenderwoche :: NAMED\ORD :: \n. nth(n, seq(week))   # 12. Kalenderwoche => 2024-W12
<dd/yyyy> :: NP\WEEK_WORD :: \n. \y. \w. nth(n, seq(week), nth(y, seq(year)))   # KW 12/2023 => 2023-W12
kw | kalenderwoche :: WEEK_WORD :: 0   # Kalenderwoche 40/2023 => 2023-W40
<dd/yyyy> :: NP\QUARTER_WORD :: \n. \y. \q. within(nth(n, seq(quarter)), nth(y, seq(year)))   # Q3/2021 => 2021-Q3
q | quartal :: QUARTER_WORD :: 0   # Quartal 2/2021 => 2021-Q2
- w :: (NP\YEAR)/DIGITS :: \n. \y. nth(n, seq(week), y)   # 2024-W10 => 2024-W10
- w :: (((NP\YEAR)/DIGIT)/DASH)/TWO_DIGITS :: \n. \x. \d. \y. within(weekday(d), nth(n, seq(week), y))   # 2024-W10-3 => 2024-03-06
{geschäfts|wirtschafts|finanz|fiskal}jahr[s|es] | gj :: YEAR_NOUN/{YEAR|SHORT_YEAR} :: \y. fiscal(y)   # Geschäftsjahr 2023 => 2023
{geschäfts|wirtschafts|finanz|fiskal}jahr[s|es] | gj :: YEAR_NOUN/SPLIT_YEAR :: \y. fiscal(moved(y, year))   # Geschäftsjahr 2022/23 => 2023
{geschäfts|wirtschafts|finanz|fiskal}jahr[s|es] :: CALENDAR_UNIT :: fiscal(year)   # nächstes Geschäftsjahr => 2025

@group year
<year> :: YEAR :: \n. nth(n, seq(year))   # 1992 => 1992
<year/yy> :: SPLIT_YEAR :: \n. nth(n, seq(year))   # 1939/40 => 1939
<2-digits> :: SHORT_YEAR :: \n. short_year(n)   # '98 => 1998
' :: NP/SHORT_YEAR :: \y. y   # Sommer '69 => 1969-SU
jahr[e|es|s] | jahr[e] des herrn | {kalender|gesamt|haushalts|schul|steuer}jahr[s|es] | anno :: YEAR_NOUN/{YEAR|SPLIT_YEAR} :: \y. y   # Jahr 2000 => 2000
jahr[e|es] :: YEAR_NOUN/{DIGITS|THREE_DIGITS} :: \n. nth(n, seq(year))   # Jahre 71 => 0071

@group spelt-year
@shift {HUNDREDS|LARGE} :: YEAR :: \n. nth(between(n, 1100, 2100), seq(year))   # neunzehnhundertachtzig => 1980

@group era
v . chr [.] | vor {christus|christi geburt|unserer zeitrechnung} | v . u . z [.] :: YEAR\C :: \n. bc(nth(n, seq(year)))   # 146 v. Chr. => BC0146
v . chr [.] | vor {christus|christi geburt|unserer zeitrechnung} | v . u . z [.] :: NP\ERA :: \x. bc(x)   # 5. Jahrhundert v. Chr. => BC04
n . chr [.] | nach {christus|christi geburt} | unserer zeitrechnung | u . z [.] :: YEAR\C :: \n. nth(n, seq(year))   # 410 n. Chr. => 0410
n . chr [.] | nach {christus|christi geburt} | unserer zeitrechnung :: NP\ERA :: \x. x   # 2. Jahrhundert n. Chr. => 01
jahrhundert[s] | {jh|jhd|jhdt|jahrh} [.] :: ERA\ORD :: \n. nth(plus(n, -1), seq(century))   # 13. Jahrhundert => 12
jahrtausend[s] :: ERA\ORD :: \n. nth(plus(n, -1), seq(millennium))   # drittes Jahrtausend => 2

@group decade
<decade> :: DECADE_DIGITS :: \n. nth(between(n, 100, 219), seq(decade))   # 1990er => 199
<2-digits> :: DECADE_DIGITS :: \n. short_decade(n)   # 60er => 196
@shift TENS :: DECADE_DIGITS :: \n. short_decade(n)   # Neunziger => 199
~er | ~ern | ~er [-] jahre[n] | - er [-] jahre[n] :: ERA\DECADE_DIGITS :: \x. x   # 1990er-Jahre => 199
nuller [-] jahre[n] :: ERA :: nth(200, seq(decade))   # Nullerjahre => 200
zehner [-] jahre[n] :: ERA :: short_decade(10)   # Zehnerjahre => 201

@group numeric-date
<yyyy-mm-dd> :: FULL_DATE :: \y. \m. \d. within(date(m, d), nth(y, seq(year)))   # 2024-03-13 => 2024-03-13
<mm/yyyy> :: NP :: \m. \y. within(month_of_year(m), nth(y, seq(year)))   # 03/2024 => 2024-03
<mm/yy> :: NP :: \m. \y. within(month_of_year(m), short_year(y))   # 04/96 => 1996-04

@group compact-date
<yyyymmdd> :: FULL_DATE :: \y. \m. \d. within(date(m, d), nth(y, seq(year)))   # 20240313 => 2024-03-13

# German puts the day first, whatever the separator.
@group day-first
<n.n.yyyy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), nth(y, seq(year))))   # 05.12.2019 => 2019-12-05
<n/n/yyyy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), nth(y, seq(year))))   # 05/12/2019 => 2019-12-05
<n.n.yy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), short_year(y)))   # 5.12.19 => 2019-12-05
<n/n/yy> :: FULL_DATE :: \d. \m. \y. day_first(within(date(m, d), short_year(y)))   # 05/12/19 => 2019-12-05
<n.n> :: DATE/DOT :: \d. \m. \x. day_first(date(m, d))   # 5.12. => 2024-12-05
<n.n> :: DOTTED_DATE :: \d. \m. day_first(date(m, d))   # vom [5.12] => 2023-12-05

@group connective
@shift {ORD|DIGITS} :: DATE/MONTH :: \n. \m. within(day_of_month(n), m)   # 5. März => 2024-03-05
@shift ORD :: NP/RELATIVE :: \n. \m. within(day_of_month(n), m)   # 6. des nächsten Monats => 2024-04-06
@shift DATE :: EARLY_DATE/THREE_DIGITS :: \d. \n. within(d, nth(n, seq(year)))   # [9. August 378]. => 0378-08-09
@shift DATE :: EARLY_DATE/TWO_DIGITS :: \d. \n. within(d, short_year(n))   # [3. Mai 98]. => 1998-05-03
@shift {MONTH|SEASON} :: NP/TWO_DIGITS :: \m. \n. within(m, short_year(between(n, 32, 99)))   # Herbst 89 => 1989-FA
- :: (DATE\DIGITS)/MONTH :: \m. \n. within(day_of_month(n), m)   # 27-Okt => 2024-10-27
- | / :: (NP\{MONTH|QUARTER|DATE})/YEAR :: \y. \m. within(m, y)   # Okt-2015 => 2015-10
- | / :: (NP\YEAR)/QUARTER :: \q. \y. within(q, y)   # 2015-Q4 => 2015-Q4
monat[s] :: NAMED/MONTH :: \m. m   # Monat Mai => 2024-05
d . j . :: NP\{DATE|MONTH} :: \x. within(x, this(seq(year), dct))   # 3. Mai d. J. => 2024-05-03
d . m . :: NP\ORD :: \n. within(day_of_month(n), this(seq(month), dct))   # 20. d. M. => 2024-03-20
monatserste[n|r] :: NAMED :: day_of_month(1)   # Monatserster => 2024-04-01
monatsletzte[n|r] | ultimo :: NAMED :: nth(-1, seq(day), seq(month))   # Monatsletzter => 2024-03-31

# Two times join where one names just what the other leaves open, and `within` rules out the rest.
@shift NP :: NP/NP :: \a. \b. within(a, b)   # März 2019 => 2019-03
@shift NP :: NP/NP :: \a. \b. within(b, a)   # Freitagabend => 2024-03-15TEV
im | in | vom :: (NP\NP)/NP :: \b. \a. within(a, b)   # Freitag in der nächsten Woche => 2024-03-22
im | am :: (NP\RELATIVE)/{MONTH|SEASON|WEEKDAY} :: \x. \r. within(x, r)   # letztes Jahr im Juli => 2023-07

# Beside a date, a weekday adds nothing; and where the two disagree, the date is more often right.
@shift DATED_WEEKDAY :: NP/{DATE|FULL_DATE} :: \w. \d. on_weekday(w, d)   # Freitag 8. März => 2024-03-08
, | [,] {den|dem|der|d .} :: (NP\DATED_WEEKDAY)/{DATE|FULL_DATE} :: \d. \w. on_weekday(w, d)   # Freitag, 8. März => 2024-03-08
[,] {den|dem|der} :: (NP\WEEKDAY)/ORD :: \n. \w. intersect(w, day_of_month(n))   # Freitag, der 13. => 2024-09-13
( :: ((NP\DATED_WEEKDAY)/CLOSE)/{DATE|FULL_DATE} :: \d. \c. \w. on_weekday(w, d)   # Freitag (8.3.) => 2024-03-08
( :: ((NP\{DATE|FULL_DATE})/CLOSE)/DATED_WEEKDAY :: \w. \c. \d. on_weekday(w, d)   # 8. März (Fr) => 2024-03-08
, [den|dem] :: ((NP\WEEKDAY)\PART)/{DATE|FULL_DATE} :: \d. \p. \w. on_weekday(w, within(p, d))   # Sonntagnachmittag, 14. Januar => 2024-01-14TAF
, [den|dem] :: (NP\HOLIDAY)/DATE :: \d. \h. d   # Palmsonntag, 24. März => 2024-03-24
@shift DATE :: FULL_DATE/YEAR :: \d. \y. within(d, y)   # Freitag (8. März 2019) => 2019-03-08

@shift UNIT :: CYCLE :: \u. seq(u)   # letzter Tag im Februar 2024 => 2024-02-29
werktag | arbeitstag | bankarbeitstag | handelstag | schultag :: CYCLE :: workday   # erster Werktag im Juni => 2024-06-03
im | in :: ((NP\RANK)\CYCLE)/NP :: \x. \c. \n. nth(n, c, x)   # zweiter Sonntag im Mai => 2024-05-12
des | der :: ((NP\RANK)\CYCLE)/{NAMED|YEAR_NOUN|RELATIVE_NOUN} :: \x. \c. \n. nth(n, c, x)   # letzter Tag des Jahres 2023 => 2023-12-31
@shift RANK :: (NP/CYCLE)/MONTH :: \n. \m. \c. nth(n, c, m)   # erstes Maiwochenende => 2024-W18-WE

@group determiner
der | die | das | dem | den | des :: NP/{NAMED|ERA|FULL_DATE|YEAR_NOUN} :: \x. x   # der Sommer => 2024-SU
der | die | das | dem | den | des :: RELATIVE/RELATIVE_NOUN :: \x. x   # die nächste Woche => 2024-W12
