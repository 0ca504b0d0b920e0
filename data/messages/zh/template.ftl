## What Jinja finds wrong. Its own explanation, the detail, is in English only.

template-fault = 模板有误：{ $fault }
template-fault-detailed = 模板有误：{ $fault }（Jinja 的说明：`{ $detail }`）
template-syntax = 语法错误
template-undefined = 值未定义
template-unknown-filter = 未知的过滤器
template-unknown-test = 未知的测试
template-unknown-function = 未知的函数
template-unknown-method = 未知的方法
template-too-many-arguments = 参数过多
template-missing-argument = 缺少参数
template-cannot-unpack = 无法解包
template-bad-escape = 字符串中的转义有误
template-not-found = 找不到所引用的模板
template-invalid = 无效的操作
template-unknown-parameter = 未知的参数 `{ $name }`
template-unknown-parameter-fix = 在 `[params]` 下给它一个值

## Limits

template-too-many-steps = 模板的执行超过了 { $most } 步
template-too-long-chain = 模板中连续的运算符或分支超过了 { $most } 个
template-too-large = 模板生成的某个值超过了两百万项或 16 MB
template-too-deep = 模板中的列表嵌套超过了 { $most } 层
template-too-much-work = 模板处理的数据超过了六千万项
template-too-much-output = 模板的输出超过了 { $megabytes } MB
template-nested-namespace = 模板把 `namespace` 放进了另一个值里
template-limit-fix = 缩短其中的循环，并减小其中的值
