list-comma = ,{ " " }
list-and = { " " }and{ " " }
list-or = { " " }or{ " " }

page-hint = Hint: { $hint }
page-warning = warning: { $warning }
