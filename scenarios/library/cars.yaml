format: ofmos-scenario/1
title: Cars
summary: Small, midsize and large cars through a boom, a fuel shock and a recovery. Should a range be balanced?
rounds: 30
case: |
  ## The product plan

  Every autumn the product committee of your car company approves one thing: next year's single large commitment. It
  may launch a model, push an existing one for volume, re-engineer one to share parts with its neighbours, or close a
  line. Engineering cannot carry two. This year the meeting has run into its second day.

  The range covers the market, with an entry, a mainstream and a premium model in each of three sizes. It does not
  earn evenly. A large car takes little more management than a small one and brings in several times as much.

  | Size | In showrooms | Ready to launch | A year's earnings: premium, mainstream, entry |
  |---|---|---|---|
  | Small | 3 | 6 | $3M, $2M, $1M |
  | Midsize | 3 | 3 | $6M, $5M, $4M |
  | Large | 3 | 0 | $9M, $8M, $7M |

  No model keeps its place. This year's premium feature is next year's standard equipment, and each year of volume
  moves a nameplate one step toward the rental lot.

  ## Two memos

  Sales writes that fuel is cheap, credit is easy and dealers cannot keep large cars in stock. Its forecast, which your
  rival has too, puts an extra $2M on every year of large-car volume from year 3 to year 9. “Small cars,” the memo ends,
  “are a tax that we pay to be called a full-line manufacturer.”

  The company's economist writes that she has no forecast. She observes only that in sixty years the industry has never
  gone fifteen without a sharp change in what it costs to run a car, that no such change was in any plan, and that a
  model cannot be launched and sold in the same year. Firms that came through had the right cars *already in showrooms*.
  She calls the small-car programme insurance, and admits that insurance usually loses money.

  ## Your decision

  Selling large cars hard during the boom also uses them up, and you have no more in development. Launching small ones
  spends years in which you could have been earning. Your rival has the same range, the same cash and the same two memos.
  After thirty years the board will look at one number.

  ## Before your first move

  1. How much of the boom will you take, and what will you have left after it?
  2. What would you pay, in forgone earnings, for a range that is ready for anything?
  3. Which news would change your plan, and how many years would you need to respond?
skin:
  shapes:
    T: {name: small car, plural: small cars, icon: small-car}
    S: {name: midsize car, plural: midsize cars, icon: car}
    P: {name: large car, plural: large cars, icon: van}
  axes: {complexity: Size and complexity, value: Perceived value}
  areas: {T3: Premium small, T2: Mainstream small, T1: Entry small, S3: Premium midsize, S2: Mainstream midsize,
          S1: Entry midsize, P3: Premium large, P2: Mainstream large, P1: Entry large}
zones:
  - {headline: Cheap fuel and easy credit lift large cars, cells: [P1, P2, P3], on: [operate], amount: 2,
     announce_round: 1, first_round: 3, last_round: 9}
  - {headline: Fuel prices triple and large cars sit unsold, cells: [P1, P2, P3], on: [operate], amount: -5,
     first_round: 13, last_round: 21}
  - {headline: Buyers queue for small cars, cells: [T1, T2, T3], on: [operate, exit], amount: 5,
     first_round: 13, last_round: 21}
  - {headline: Families trade up as fuel prices ease, cells: [S2, S3], on: [operate], amount: 3,
     announce_round: 21, first_round: 24, last_round: 30}
goals:
  - Value a broad product range as an option on an uncertain market.
  - Separate what could have been prepared for from what could have been predicted.
questions:
  - How many small cars did you have in showrooms when fuel prices rose? Why that many?
  - Did you keep selling large cars during the shock, or wait? What did waiting cost?
  - Had the shock never come, which team would have won? Was its strategy worse?
  - The recovery was announced three years ahead. What did you do with those years?
teaching_note: |
  ## What it teaches

  The option value of breadth. An announced boom (rounds 3–9) draws teams to large cars. In round 13, without warning,
  large cars earn $5M less and small ones $5M more, until round 21. A recovery in midsize cars is then announced three
  rounds ahead, so the class meets one change of each kind. Do not mention the shock beforehand.

  ## A 75-minute plan

  | Minutes | Do |
  |---|---|
  | 0–12 | Students join and read. Ask the room “Sales, or the economist?” |
  | 12–15 | Teams state a Focus |
  | 15–50 | Play 30 rounds. When most tables reach round 13, pause for a minute and ask what they will change |
  | 50–70 | Compare earnings from hot zones with the answers to the opening question |
  | 70–75 | Close on which of their employers' weak products are really insurance |

  ## What to watch for

  Winners will say that they saw it coming; check their journals. Teams that spent their large cars in the boom lose
  little in the shock, which makes a good argument about whether they were wise or lucky. Ask the class to judge each
  plan by what was known in round 1.
