## How the history names a command

tracker-did-open = La table s'ouvre
tracker-did-upkeep = Entretien de { $player }
tracker-did-main-phase = Passage à la phase principale
tracker-did-end-turn = Passage à l'étape de fin
tracker-did-pay = { $player } paie pour { $card }
tracker-did-pay-all = { $player } paie tout
tracker-did-let-go = { $player } ne paie pas pour { $card }
tracker-did-follow-advice = { $player } suit le conseil
tracker-did-resolve = Une capacité de { $card } se résout
tracker-did-order = { $player } change l'ordre
tracker-did-answer = { $player } choisit
tracker-did-flip = L'application joue à pile ou face
tracker-did-add = { $player } ajoute { $card }
tracker-did-value = Nouvelle valeur pour { $card }
tracker-did-seat = Nouveaux réglages pour { $player }
tracker-did-advice-on = Les conseils sont permis
tracker-did-advice-off = Le mode sans conseils est activé
tracker-did-undo = Annulé : { $what }
tracker-did-redo = Rétabli : { $what }
tracker-did-nothing = Rien ne change.
tracker-did-ask-afresh = Une mise à jour a modifié la question en cours, qui est donc reposée

## The board

tracker-turn = { $step ->
    [before] Avant le premier entretien
    [upkeep] Entretien de { $player }
    [skipped] { $player } passe son entretien
    [draw] Étape de pioche de { $player }
    [main] Phase principale de { $player }
    [end] Étape de fin de { $player }
    [cleanup] Étape de nettoyage de { $player }
   *[turn] Tour de { $player }
    }
tracker-won = { $player } gagne
tracker-drawn = La partie est nulle
tracker-waits-upkeep = Ceci passe d'abord. Viendra ensuite l'entretien de { $player }.
tracker-waits-card = Ceci passe d'abord. L'ajout de { $card } suivra.
tracker-nothing = rien
tracker-gone = Le permanent a quitté le champ de bataille : rien n'est dû.
tracker-short = Impossible à payer : { $reason }.
tracker-fatal = Payer ce coût fait perdre la partie.
tracker-costs-life = { $player } perd { $life } { $life ->
    [one] point
   *[other] points
    } de vie.
tracker-with = Avec { $means }
tracker-life = { $life } points de vie
tracker-phased-out = hors phase
tracker-attached = sur { $host }
tracker-makes = produit { $mana }
tracker-owned = appartient à { $player }

## Answers

tracker-pay = Payer
tracker-pay-with = Payer avec { $means }
tracker-decline = Ne pas payer
tracker-flip-won = Gagné
tracker-flip-lost = Perdu
tracker-yes = Oui
tracker-no = Non
tracker-none = Aucun

## Comments in an exported file

tracker-export-stack = Le mana en réserve et les autres capacités sur la pile ne figurent pas dans ce fichier.
tracker-export-upkeeps = Les entretiens supplémentaires à venir ne figurent pas dans ce fichier.
tracker-export-effect = Un effet sur { $card } ne figure pas dans ce fichier.

## Refusals

tracker-names = Chaque joueur doit avoir un nom bien à lui.
tracker-no-table = Cette table n'existe pas. Elle a peut-être été supprimée.
tracker-stale = Quelqu'un d'autre a agi avant vous : rien n'a été fait.
tracker-request-used = Cet identifiant de requête a déjà servi pour une autre commande.
tracker-no-undo = Il n'y a rien à annuler.
tracker-no-redo = Il n'y a rien à rétablir.
tracker-no-advice = Cette table est en mode sans conseils.
tracker-not-their-upkeep = Le conseil ne peut être suivi que pendant l'entretien de { $player }.
tracker-nothing-due = Rien n'est à payer sur la pile.
tracker-order-fixed = Les capacités sont déjà sur la pile. Annulez pour changer leur ordre.
tracker-no-coin = Aucune pièce n'attend d'être lancée.
tracker-step-past = Cette étape n'est plus à venir dans ce tour.
tracker-waiting = L'ajout de { $card } est en attente. Occupez-vous d'abord de la pile.
tracker-chosen = « { $text } » n'est ni une couleur ni un type de terrain de base.
tracker-mana-type = « { $text } » ne peut pas être ajouté à une réserve : utilisez W, U, B, R, G et C.
tracker-card-gone = Cette table contient { $name }, qui n'est plus dans l'index des cartes. Réimportez cette carte avec « upkeep cards import ».
tracker-store-newer = Ces tables ont été enregistrées par une version plus récente (format { $found } ; celle-ci lit le format { $known }). Le fichier n'a pas été modifié. Mettez le programme à jour, ou choisissez un autre dossier avec --data.
tracker-store-damaged = Ce fichier est endommagé, ou ne contient pas de tables. Il n'a pas été modifié. Restaurez une copie, déplacez-le, ou choisissez un autre dossier avec --data.
tracker-store-unusable = Impossible de lire ou d'enregistrer les tables ici : { $cause }.
