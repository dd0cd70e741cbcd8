# Cardinals and ordinals, in digits and in words.

@group digits
<1-or-2-digits> :: DIGITS :: \n. n   # 12 days => P12D
<number> :: C :: \n. n   # 120 days => P120D
<2-digits> :: TWO_DIGITS :: \n. n   # May 60 => 1960-05
<3-digits> :: THREE_DIGITS :: \n. n   # 451s => PT451S
<half> :: C :: 0.5   # [1/2] to 4 weeks => P0.5W
½ :: C :: 0.5   # [½] to 4 weeks => P0.5W
<digit> :: DIGIT :: \n. n   # 2 July 199 4 => 1994-07-02
<decimal> :: DECIMAL :: \n. n   # 2.5s => PT2.5S
<0dd> :: YEAR_TAIL :: \n. n   # 2 July 1 994 => 1994-07-02
1/4 | ¼ | {a|one} [-] {quarter|fourth} :: FRACTION :: 0.25   # 1/4 hour => PT15M
3/4 | ¾ | three [-] {quarter|quarters|fourths} :: FRACTION :: 0.75   # 3/4 hour => PT45M
1/3 | ⅓ | one [-] third :: FRACTION :: 0.333333333   # 1/3 of an hour => PT20M
2/3 | ⅔ | two [-] thirds :: FRACTION :: 0.666666667   # 2/3 of a year => P8M
1/2 | ½ | one [-] half :: FRACTION :: 0.5   # one-half hour => PT30M
@shift DIGITS :: C/FRACTION :: \n. \f. plus(n, f)   # 2 3/4 hours => PT2H45M

@group number
zero :: SPELT :: 0   # zero days => P0D
one :: ONES :: 1   # one day => P1D
two :: ONES :: 2   # two days => P2D
three :: ONES :: 3   # three days => P3D
four :: ONES :: 4   # four days => P4D
five :: ONES :: 5   # five days => P5D
six :: ONES :: 6   # six days => P6D
seven :: ONES :: 7   # seven days => P7D
eight :: ONES :: 8   # eight days => P8D
nine :: ONES :: 9   # nine days => P9D
ten :: PAIR :: 10   # ten days => P10D
eleven :: PAIR :: 11   # eleven days => P11D
twelve :: PAIR :: 12   # twelve days => P12D
thirteen :: PAIR :: 13   # thirteen days => P13D
fourteen :: PAIR :: 14   # fourteen days => P14D
fifteen :: PAIR :: 15   # fifteen days => P15D
sixteen :: PAIR :: 16   # sixteen days => P16D
seventeen :: PAIR :: 17   # seventeen days => P17D
eighteen :: PAIR :: 18   # eighteen days => P18D
nineteen :: PAIR :: 19   # nineteen days => P19D
twenty :: TENS :: 20   # twenty days => P20D
thirty :: TENS :: 30   # thirty days => P30D
forty :: TENS :: 40   # forty days => P40D
fifty :: TENS :: 50   # fifty days => P50D
sixty :: TENS :: 60   # sixty days => P60D
seventy :: TENS :: 70   # seventy days => P70D
eighty :: TENS :: 80   # eighty days => P80D
ninety :: TENS :: 90   # ninety days => P90D
thirteen :: CENTURY_WORD :: 13   # thirteen fifteen => 1315
fourteen :: CENTURY_WORD :: 14   # fourteen fifteen => 1415
fifteen :: CENTURY_WORD :: 15   # fifteen fifteen => 1515
sixteen :: CENTURY_WORD :: 16   # sixteen fifteen => 1615
seventeen :: CENTURY_WORD :: 17   # seventeen fifteen => 1715
eighteen :: CENTURY_WORD :: 18   # eighteen fifteen => 1815
nineteen :: CENTURY_WORD :: 19   # nineteen fifteen => 1915
twenty :: CENTURY_WORD :: 20   # twenty fifteen => 2015
oneish :: ROUGH_HOUR :: 1   # oneish => 2024-03-14T01:00
twoish :: ROUGH_HOUR :: 2   # twoish => 2024-03-14T02:00
threeish :: ROUGH_HOUR :: 3   # threeish => 2024-03-14T03:00
fourish :: ROUGH_HOUR :: 4   # fourish => 2024-03-14T04:00
fiveish :: ROUGH_HOUR :: 5   # fiveish => 2024-03-14T05:00
sixish :: ROUGH_HOUR :: 6   # sixish => 2024-03-14T06:00
sevenish :: ROUGH_HOUR :: 7   # sevenish => 2024-03-14T07:00
eightish :: ROUGH_HOUR :: 8   # eightish => 2024-03-14T08:00
nineish :: ROUGH_HOUR :: 9   # nineish => 2024-03-14T09:00
tenish :: ROUGH_HOUR :: 10   # tenish => 2024-03-13T10:00
elevenish :: ROUGH_HOUR :: 11   # elevenish => 2024-03-13T11:00
twelveish :: ROUGH_HOUR :: 12   # twelveish => 2024-03-13T12:00

@shift TENS :: PAIR/ONES :: \t. \n. plus(t, n)   # twenty four hours => PT24H
hundred :: HUNDREDS\SMALL :: \n. times(n, 100)   # two hundred years => P200Y
[a] hundred :: HUNDREDS :: 100   # hundred days => P100D
thousand :: HUNDREDS\C :: \n. times(n, 1000)   # 3 thousand days => P3000D
[a] thousand :: HUNDREDS :: 1000   # thousand days => P1000D
million :: C\C :: \n. times(n, 1000000)   # 65 million years ago => PAST_REF
billion :: C\C :: \n. times(n, 1000000000)   # 3 billion days => P3000000000D
a million :: C :: 1000000   # a million days => P1000000D
@shift HUNDREDS :: LARGE/SPELT :: \h. \n. plus(h, n)   # three hundred sixty days => P360D
thousand [,] :: THOUSANDS\SMALL :: \n. times(n, 1000)   # two thousand four hundred years => P2400Y
a thousand [,] :: THOUSANDS :: 1000   # a thousand two hundred days => P1200D
@shift THOUSANDS :: HUNDREDS/HUNDREDS :: \t. \h. plus(t, between(h, 100, 900))   # six thousand two hundred hours => PT6200H
- hundred :: HUNDREDS\ONES :: \n. times(n, 100)   # one-hundred days => P100D
dozen :: C\SMALL :: \n. times(n, 12)   # two dozen years => P24Y
score :: HUNDREDS\ONES :: \n. times(n, 20)   # four score and seven years => P87Y
a dozen :: C :: 12   # a dozen days => P12D
half a dozen :: C :: 6   # half a dozen days => P6D
[-] and [-] [a|one] [-] half | 1/2 | ½ :: C\{SMALL|THREE_DIGITS} :: \n. plus(n, 0.5)   # two and a half years => P2Y6M

@group ordinal
first :: FIRST_TO_NINTH :: 1   # the first of May => 2024-05-01
second :: FIRST_TO_NINTH :: 2   # the second of May => 2024-05-02
third :: FIRST_TO_NINTH :: 3   # the third of May => 2024-05-03
fourth :: FIRST_TO_NINTH :: 4   # the fourth of May => 2024-05-04
fifth :: FIRST_TO_NINTH :: 5   # the fifth of May => 2024-05-05
sixth :: FIRST_TO_NINTH :: 6   # the sixth of May => 2024-05-06
seventh :: FIRST_TO_NINTH :: 7   # the seventh of May => 2024-05-07
eighth :: FIRST_TO_NINTH :: 8   # the eighth of May => 2024-05-08
ninth :: FIRST_TO_NINTH :: 9   # the ninth of May => 2024-05-09
tenth :: ORD :: 10   # the tenth of May => 2024-05-10
eleventh :: ORD :: 11   # the eleventh of May => 2024-05-11
twelfth :: ORD :: 12   # the twelfth of May => 2024-05-12
thirteenth :: ORD :: 13   # the thirteenth of May => 2024-05-13
fourteenth :: ORD :: 14   # the fourteenth of May => 2024-05-14
fifteenth :: ORD :: 15   # the fifteenth of May => 2024-05-15
sixteenth :: ORD :: 16   # the sixteenth of May => 2024-05-16
seventeenth :: ORD :: 17   # the seventeenth of May => 2024-05-17
eighteenth :: ORD :: 18   # the eighteenth of May => 2024-05-18
nineteenth :: ORD :: 19   # the nineteenth of May => 2024-05-19
twentieth :: ORD :: 20   # the twentieth of May => 2024-05-20
thirtieth :: ORD :: 30   # the thirtieth of May => 2024-05-30
fortieth :: ORD :: 40   # [the fortieth day] after => P40D
fiftieth :: ORD :: 50   # [the fiftieth day] after => P50D
sixtieth :: ORD :: 60   # [the sixtieth day] after => P60D
seventieth :: ORD :: 70   # [the seventieth day] after => P70D
eightieth :: ORD :: 80   # [the eightieth day] after => P80D
ninetieth :: ORD :: 90   # [the ninetieth day] after => P90D
[one] hundredth :: ORD :: 100   # [the hundredth day] after => P100D
@shift HUNDREDS :: ORD/ORD :: \h. \n. plus(h, between(n, 1, 99))   # [the one hundred twentieth day] after => P120D
@shift TENS :: ORD/FIRST_TO_NINTH :: \t. \n. plus(t, n)   # the twenty first of May => 2024-05-21

@group suffix
st | nd | rd | th | / {st|nd|rd|th} / :: ORD\{DIGITS|THREE_DIGITS} :: \n. n   # the 3rd => 2024-04-03
# "2d" and "23d" in legal writing.
~d :: ORD\DIGITS :: \n. between(n, 2, 3)   # the 2d day of May, 1950 => 1950-05-02
~d :: ORD\DIGITS :: \n. between(n, 22, 23)   # the 23d of May, 1950 => 1950-05-23

@group connective
- :: (PAIR\TENS)/ONES :: \n. \t. plus(t, n)   # twenty-five days => P25D
- :: (ORD\TENS)/FIRST_TO_NINTH :: \n. \t. plus(t, n)   # the twenty-third of May => 2024-05-23
and | - :: (LARGE\HUNDREDS)/SPELT :: \n. \h. plus(h, n)   # six hundred and five days => P605D
( :: ((C\C)/CLOSE)/C :: \n. \c. \m. between(n, m, m)   # ninety (90) days => P90D
( :: ((C\C)/CLOSE)/C :: \n. \c. \m. plus(between(plus(n, -0.5), plus(m, -0.5), plus(m, -0.5)), 0.5)   # two and one-half (2 1/2) months => P2M15D
( :: ((ORD\ORD)/CLOSE)/ORD :: \n. \c. \m. between(n, m, m)   # the tenth (10th) day of August, 2004 => 2004-08-10
[-] and [-] | - :: (C\SMALL)/FRACTION :: \f. \n. plus(n, f)   # two and a quarter hours => PT2H15M
[-] [to] [-] last | from last :: RANK\FIRST_TO_NINTH :: \n. times(-1, between(n, 3, 9))   # the third-to-last day of May 2024 => 2024-05-29
the :: RANK/RANK :: \n. n
oh [-] | o | zero :: MINUTES/ONES :: \n. n   # six oh five pm => 2024-03-13T18:05
last | final :: RANK :: -1   # last Monday of the month => 2024-03-25
{second|2nd|next} [to] last | {second|2nd|next} - [to -] last | last but one | penultimate :: RANK :: -2   # second last Monday of the month => 2024-03-18
{second|2nd} from last :: RANK :: -2   # the second from last day of June 2024 => 2024-06-29
