list-comma = 、
list-and = 和
list-or = 或

page-hint = 提示：{ $hint }
page-warning = 警告：{ $warning }
