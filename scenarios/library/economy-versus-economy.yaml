format: ofmos-scenario/1
title: Economy versus economy
summary: Two countries, and their industries as the pieces. One must climb out of commodities; the other must stay ahead.
rules: academic
rounds: 30
case: |
  ## Two ministries

  You run a country's economic council, and each piece is one of its export industries. Cash is the national surplus.
  Governments cannot do everything at once, so each year you back one thing: founding an industry, exporting hard from
  one that exists, retooling one to fit its neighbours, or letting one go.

  **Tessaly** is the challenger. It sells grain, ore and cloth, has begun to assemble other people's machines, and has
  saved for a generation. Its planners have blueprints for every industry that a rich country has. Its farmers ask why
  their savings should be spent on any of them.

  **Norland** got rich first. It makes the instruments and chips that Tessaly imports, and it gave up most basic
  industries long ago without regret. Its leading sectors are still admired. They are also thirty years old, and there
  is little behind them.

  | Sector | A country may have | Employs | A year's surplus |
  |---|---|---|---|
  | Basic industries | 9 | many | $1M to $3M |
  | Manufacturing | 6 | some | $4M to $6M |
  | Technology | 3 | few | $7M to $9M |

  ## What exporting does

  An industry earns by selling abroad, and selling abroad teaches the world to do the same thing. Steel, radios and
  memory chips were each once the mark of an advanced nation, and each became something bought by the container from the
  lowest bidder. So every industry here slides toward the bottom of the map, and the faster it earns the sooner it
  arrives. A country's income is kept up by replacement, not by defence.

  Industries also need each other. Three of like sophistication, side by side, form a cluster of shared suppliers and
  skills, and the country collects a synergy. A lone champion gets none.

  ## The argument

  In both capitals the same two schools are at war. One says to do what you are already good at, and that ministries
  are poor judges of anything else. The other says that what a country is good at is the result of earlier choices, and
  that nobody ever grew rich by waiting. A development bank has taken the second side: from year 4 to year 12 it will
  pay $3M toward each new industry in the upper tiers of manufacturing and technology, in either country.

  Trade is open today. It has not always been.

  ## Before your first move

  1. Which school do you belong to, and what result would make you leave it?
  2. Will you found industries in empty markets, or on top of your rival's?
  3. Which of your industries will you let die, and what will you tell its workers?
seats:
  - name: Tessaly
    briefing: |
      All three of your technology industries are still to be founded, so you can enter at the very top, with the bank's
      help, and push Norland down as you do. Each founding is a year without exports.

      Your basic industries earn little, but they are many and close together. Do not overlook the clusters.
  - name: Norland
    briefing: |
      Your technology earns more than anything Tessaly has, and you have one such industry left to found. Tessaly has three.

      An industry with a rival's directly above it can be wiped out in a year. Watch where they build, and decide now
      whether you will cash in your lead or keep it in reserve.
skin:
  shapes:
    T: {name: basic industry, plural: basic industries, icon: wheat}
    S: {name: manufacturer, plural: manufacturers, icon: factory}
    P: {name: tech industry, plural: tech industries, icon: chip}
  axes: {complexity: Know-how required, value: Value on world markets}
  areas: {T3: Speciality foods, T2: Textiles, T1: Grain and ore, S3: Precision machines, S2: Vehicles, S1: Assembly,
          P3: Frontier science, P2: Electronics, P1: Commodity chips}
formations:
  - companies: 2
    start:
      - {cash: 68, idle: {T: 4, S: 4, P: 3}, board: {a3: T, c3: T, a6: T, b6: T, b8: T, d3: S, d5: S}}
      - {cash: 60, idle: {T: 8, S: 3, P: 1}, board: {c9: T, e8: S, f6: S, f3: S, h8: P, h5: P}}
zones:
  - {headline: The development bank backs advanced industries, cells: [S2, S3, P2, P3], on: [launch], amount: 3,
     announce_round: 1, first_round: 4, last_round: 12}
  - {headline: A commodity boom lifts basic exports, cells: [T1, T2, T3], on: [operate, exit], amount: 4,
     first_round: 9, last_round: 15}
  - {headline: A trade war puts tariffs on manufactured goods, cells: [S1, S2, S3], on: [operate], amount: -3,
     announce_round: 17, first_round: 20, last_round: 26}
goals:
  - Apply the life cycle of a product to the industries of a country.
  - Argue for and against industrial policy from the record of a game.
questions:
  - Did Tessaly catch up? In which round, and on what?
  - The commodity boom overlapped the bank's offer. Which did you follow, and what did it cost you later?
  - Did the bank's money change what you founded, or pay for what you would have done anyway?
  - The game has one winner. In what ways is trade between countries unlike that?
teaching_note: |
  ## What it teaches

  That the same model holds one level up, and where it stops holding. It uses the Academic edition, with three rerolls
  a turn, so a council can pay to pursue a policy. The surprise commodity boom (rounds 9–15) tempts Tessaly back to its
  old strengths just as the bank's subsidy is running out. Tariffs (20–26) are announced three rounds ahead.

  ## A 75-minute plan

  | Minutes | Do |
  |---|---|
  | 0–12 | Students join and read. Ask the room which school it belongs to |
  | 12–16 | Start, then pause. Teams read their briefing and state a Focus |
  | 16–50 | Play 30 rounds |
  | 50–66 | Compare the Tessaly teams that followed the boom with those that kept building |
  | 66–75 | Attack the model: no gains from trade, no wages, no voters |

  ## What to watch for

  Rerolls are the price of directing an economy: add up what the most determined planners paid for them. Keep the last
  ten minutes. Students who leave believing that countries compete as firms do have learned something false, and the
  best of them will want to say so.
