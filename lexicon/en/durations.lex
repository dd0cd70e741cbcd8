# Units of time, and amounts of them.

@group unit
second | sec :: UNIT :: second   # a second => PT1S
seconds | secs :: UNITS :: second   # three seconds => PT3S
minute | min | mn :: UNIT :: minute   # a minute => PT1M
minutes | mins :: UNITS :: minute   # three minutes => PT3M
hour | hr :: UNIT :: hour   # an hour => PT1H
hours | hrs :: UNITS :: hour   # three hours => PT3H
day :: UNIT :: day   # a day => P1D
days :: UNITS :: day   # three days => P3D
week | wk | {work|working|business} week | workweek | calendar week :: CALENDAR_UNIT :: week   # a week => P1W
weeks | wks :: UNITS :: week   # three weeks => P3W
fortnight | fortnights :: UNIT :: times(2, week)   # a fortnight => P2W
month | mth | mnth | calendar month :: CALENDAR_UNIT :: month   # a month => P1M
months | mths | mnths | mos :: UNITS :: month   # three months => P3M
quarter | qtr | calendar quarter :: CALENDAR_UNIT :: quarter   # a quarter => P1Q
quarters | qtrs :: UNITS :: quarter   # three quarters => P3Q
year | yr | {calendar|tax|taxable|school|academic} year :: CALENDAR_UNIT :: year   # a year => P1Y
years | yrs :: UNITS :: year   # three years => P3Y
decade :: CALENDAR_UNIT :: decade   # a decade => P10Y
decades :: UNITS :: decade   # three decades => P30Y
century :: CALENDAR_UNIT :: century   # a century => P100Y
centuries :: UNITS :: century   # three centuries => P300Y
millennium :: CALENDAR_UNIT :: millennium   # a millennium => P1000Y
millennia | millenniums :: UNITS :: millennium   # three millennia => P3000Y
night | nights :: COUNTED :: day   # three nights => P3D
weekend | weekends :: COUNTED :: weekend   # one weekend => P1WE

@group short-unit
~s :: DUR\{DIGITS|THREE_DIGITS|DECIMAL} :: \n. times(n, second)   # 2m 30s => PT2M30S
~m :: COUNTED :: minute   # 2h 30m => PT2H30M
h :: COUNTED :: hour   # 48 h => PT48H
~d :: COUNTED :: day   # 10d => P10D
~w :: COUNTED :: week   # 3w => P3W
mo :: COUNTED :: month   # three mo => P3M
~y :: COUNTED :: year   # 3y => P3Y
<weeks/52> :: DUR :: \n. times(n, week)   # 3/52 => P3W
<m:ss.f> :: LENGTH :: \m. \s. plus(times(m, minute), times(s, second))   # 3:43.13 => PT3M43.13S
milliseconds | millisecond | msec :: COUNTED :: times(0.001, second)   # 500 milliseconds => PT0.5S

yearlong :: LENGTH :: year   # yearlong => P1Y
monthlong :: LENGTH :: month   # monthlong => P1M
weeklong :: LENGTH :: week   # weeklong => P1W
yearslong :: LENGTH :: some(year)   # yearslong => PXY
monthslong :: LENGTH :: some(month)   # monthslong => PXM
weekslong :: LENGTH :: some(week)   # weekslong => PXW
dayslong :: LENGTH :: some(day)   # dayslong => PXD
daylong :: LENGTH :: day   # daylong => P1D
hourlong :: LENGTH :: hour   # hourlong => PT1H

@group amount
@shift C :: DUR/COUNTED :: \n. \u. times(n, u)   # three days => P3D
@shift DUR :: DUR/DUR :: \a. \b. plus(a, b)   # an hour thirty minutes => PT1H30M
@shift UNITS :: DUR :: \u. some(u)   # weeks => PXW
@shift UNIT :: LENGTH :: \u. u   # week => P1W
half [a|an|-] | a half [-] | half of {a|an} :: DUR/UNIT :: \u. times(0.5, u)   # half an hour => PT30M
[a] quarter [of] {a|an} | [a] quarter [-] :: DUR/UNIT :: \u. times(0.25, u)   # quarter a week => P0.25W
three [-] quarters of {a|an} :: DUR/UNIT :: \u. times(0.75, u)
@shift FRACTION :: DUR/UNIT :: \f. \u. times(f, u)   # ¾ hour => PT45M
~h :: DUR\FRACTION :: \f. times(f, hour)   # 1/4h => PT15M
[of] {a|an} :: (DUR\FRACTION)/UNIT :: \u. \f. times(f, u)   # 3/4 of an hour => PT45M
a third of {a|an} :: DUR/UNIT :: \u. times(0.333333333, u)   # a third of an hour => PT20M
a fraction of {a|an} :: DUR/UNIT :: \u. some(u)   # a fraction of a second => PTXS
# The finer unit may be left out.
@shift DUR :: SPAN/{PAIR|TWO_DIGITS} :: \d. \n. plus(of_unit(hour, d), times(between(n, 1, 59), minute))   # two hours forty => PT2H40M
@shift DUR :: SPAN/PAIR :: \d. \n. plus(of_unit(minute, d), times(between(n, 10, 59), second))   # two minutes thirty => PT2M30S
and :: (SPAN\DUR)/TENS :: \n. \d. plus(of_unit(hour, d), times(between(n, 20, 50), minute))   # one hour and thirty => PT1H30M
and ten :: SPAN\DUR :: \d. plus(of_unit(hour, d), times(10, minute))   # an hour and ten => PT1H10M
and fifteen :: SPAN\DUR :: \d. plus(of_unit(hour, d), times(15, minute))   # an hour and fifteen => PT1H15M
and forty [-] five :: SPAN\DUR :: \d. plus(of_unit(hour, d), times(45, minute))   # two hours and forty-five => PT2H45M
five :: SPAN\DUR :: \d. plus(of_unit(hour, d), times(5, minute))   # two hours five => PT2H5M
[-] {and|n|&} [-] a [-] half :: DUR\DUR :: \d. and_a_half(d)   # an hour and a half => PT1H30M
[-] and [-] a [-] half :: DUR\UNIT :: \u. and_a_half(u)   # year and a half => P1Y6M
and a quarter :: DUR\DUR :: \d. plus(of_unit(hour, d), times(15, minute))   # an hour and a quarter => PT1H15M
and a quarter :: DUR\DUR :: \d. plus(of_unit(year, d), times(3, month))   # a year and a quarter => P1Y3M
and three quarters :: DUR\DUR :: \d. plus(of_unit(hour, d), times(45, minute))   # two hours and three quarters => PT2H45M
and a quarter :: DUR\DUR :: \d. plus(of_unit(day, d), times(6, hour))   # a day and a quarter => P1DT6H
and a quarter :: DUR\DUR :: \d. plus(of_unit(minute, d), times(15, second))   # a minute and a quarter => PT1M15S
and three quarters :: DUR\DUR :: \d. plus(of_unit(year, d), times(9, month))   # a year and three quarters => P1Y9M
[a] {couple|cpl} [of] [more] :: DUR/UNITS :: \u. times(2, u)   # a couple of days => P2D
a pair of :: DUR/UNITS :: \u. times(2, u)   # a pair of hours => PT2H
a score of :: DUR/UNITS :: \u. times(20, u)   # a score of years => P20Y
several | [a] few [more|short] | some | many [more] | a number of | numerous | a handful of | multiple | countless | [a] few {hundred|thousand|dozen} | several {hundred|thousand|million|dozen|more} :: DUR/UNITS :: \u. some(u)   # a few days => PXD
{dozens|hundreds|thousands|millions|tens|billions} of | a matter of :: DUR/UNITS :: \u. some(u)   # dozens of days => PXD
several [-] | multi [-] :: DUR/UNIT :: \u. some(u)   # multi-year => PXY
a while | awhile | some time | a [very] {long|short} {time|while} | a little while :: DUR :: unknown   # a while => PXX

@group determiner
a | an | a {single|full|whole|further} | an {entire|additional|extra} | another :: DUR/UNIT :: \u. u   # a week => P1W
all | [the] {whole|entire|full} | the :: LENGTH/UNIT :: \u. u   # all day => P1D
the :: LENGTH/DUR :: \d. d   # the nine months => P9M
another | a further | an {additional|extra} | a mere | a total of | a good | a full :: DUR/DUR :: \d. d   # another two weeks => P2W
[the] {last|past|previous|preceding|prior|latest|most recent|immediately preceding|trailing} | {this|these} {last|past} :: LENGTH/DUR :: \d. ending(d)   # the past three years => P3Y
[the] {past|last} | this past :: LENGTH/UNIT :: \u. ending(u)   # the past year => P1Y
recent | [the] most recent :: LENGTH/UNITS :: \u. ending(some(u))   # recent weeks => PXW
[the] {next|coming|following|upcoming|ensuing|subsequent|succeeding} :: LENGTH/DUR :: \d. starting(d)   # the next few days => PXD
the {next|coming|following} :: LENGTH/UNIT :: \u. starting(u)   # the next week => P1W
[the] {first|final|initial|opening|closing|remaining|intervening|same|early} | these | those :: LENGTH/DUR :: \d. d   # the first nine months => P9M
[the] {first|final} | the last :: LENGTH/UNIT :: \u. u   # final week => P1W
every | [the] {next|past|last|first} :: LED_NUMBER/SMALL :: \n. n   # [every 3] to 4 weeks => P3W
a | an | the | the same :: LENGTH/PERIOD :: \d. d   # a five-year period => P5Y
the :: (ORDINAL_LENGTH/COUNTED)/ORD :: \n. \u. times(n, u)   # [the fifth Business Day] after => P5D

@group connective
- | more | full | whole | straight | consecutive | successive | additional | extra | further | + | plus | or {more|fewer|less|so} | [-] {odd|some} :: COUNTED/COUNTED :: \u. u   # a five-year period => P5Y
business | working | trading | banking | work | court :: COUNTED/COUNTED :: \u. business(u)   # three working days ago => 2024-03-08
calendar | fiscal | financial | academic | clear | school | completed | previous | taxable | tax | plan | contract | lease | waking | continuous | complete | entire | rolling | prior | preceding | succeeding | subsequent | upcoming | [most] recent | {immediately|next} {preceding|succeeding|following} | most recently completed :: COUNTED/COUNTED :: \u. u   # six consecutive calendar months => P6M
( s ) :: COUNTED\N :: \u. u   # 10 month(s) => P10M
long | short | good | happy | busy | hard | tough | difficult | bloody | brutal | terrible | glorious :: COUNTED/N :: \u. u   # three long weeks => P3W
and | , | , and :: (DUR\DUR)/DUR :: \b. \a. plus(a, b)   # three weeks and two days => P3W2D
& :: (DUR\DUR)/DUR :: \b. \a. plus(a, b)   # 2 hours & 30 minutes => PT2H30M

@group suffix
[-] long :: LENGTH\{UNIT|DUR} :: \d. d   # month-long => P1M
' s duration | ' duration | in duration :: LENGTH\DUR :: \d. d   # two weeks' duration => P2W
period | span | stretch :: PERIOD\DUR :: \d. d   # a two weeks period => P2W
[year] anniversary :: LENGTH\{ORD|ORDINAL_DAY} :: \n. times(n, year)   # the third anniversary => P3Y
[year] anniversary of :: (OFFSET\{ORD|ORDINAL_DAY})/NP :: \x. \n. shift(locate(of_unit(day, x)), times(n, year), day)   # the first anniversary of May 3, 2020 => 2021-05-03
ahead | to come :: LENGTH\LENGTH :: \d. starting(d)   # the weeks ahead => PXW
or so | or two :: {SPAN\SPAN|LENGTH\LENGTH} :: \d. about(d)   # a week or so => P1W

@group modifier
about | around | approximately | approx [.] | roughly | some | circa | ~ :: SPAN/DUR :: \d. about(d)   # about a month => P1M
[a little | just | well] {more than|over} | upwards of :: SPAN/DUR :: \d. more_than(d)   # more than two weeks => P2W
[a little | just] {less than|under|fewer than} | nearly | almost | close to :: SPAN/DUR :: \d. less_than(d)   # less than two weeks => P2W
at least | {no|not} {less|fewer} than | a minimum of :: {SPAN/DUR|LENGTH/LENGTH} :: \d. at_least(d)   # at least two weeks => P2W
at most | up to | {no|not} {more|longer} than | a maximum of :: SPAN/DUR :: \d. at_most(d)   # at most two weeks => P2W
just | only :: SPAN/DUR :: \d. d   # just two weeks => P2W
