import type { readiness as english } from '../en/readiness.ts';
import type { Translation } from '../translation.ts';

export const readiness: Translation<typeof english> = {
  check: {
    title: '端点检查',
    text: '检验接收端是否真的验证了收到的请求。',
    run: '开始检查',
    empty: '尚未检查',
    emptyText: 'PageDrop 会发送几个无害的测试事件，其中一些是故意伪造的。它们不计入投递记录。',
    summary: '通过 {{passed}} 项 · 警告 {{warnings}} 项 · 未通过 {{failed}} 项',
    checked: '检查时间：',
    results: { pass: '通过', warn: '警告', fail: '未通过', skip: '已跳过', unknown: '未知' },
    finding: '结论',
    sent: '发送',
    received: '收到',
    why: '原因',
    fix: '修复方法',
  },
  checks: {
    accepts_valid: {
      name: '接受有效事件',
      sent: '一个正常签名的测试事件。',
      why: '超时之前没有返回 2xx，即为投递失败。',
      fix: '确认 URL 支持 POST、端点配置了此 Webhook 的密钥，且对用不到的事件类型也返回 2xx。',
    },
    rejects_missing_signature: {
      name: '拒绝缺少签名的请求',
      sent: '一个不带任何签名头的事件。',
      why: '否则任何知道 URL 的人都能伪造事件。',
      fix: '缺少签名头时直接返回 401，不要处理请求体。',
    },
    rejects_wrong_signature: {
      name: '拒绝错误的签名',
      sent: '一个用其他密钥签名的事件，和一个签名被截短的事件。',
      why: '不比对的签名起不到保护作用，陌生请求也不应让端点抛出异常。',
      fix: '先比较长度，再以恒定时间比较 HMAC，不一致则返回 401。',
    },
    rejects_tampered_body: {
      name: '拒绝被篡改的请求体',
      sent: '一个签名后又被改动的事件。',
      why: '否则截获一个签名就能冒充任意内容。',
      fix: '对每个请求的完整请求体计算 HMAC。',
    },
    rejects_stale_timestamp: {
      name: '拒绝过期的请求',
      sent: '一个一小时前正确签名的事件。',
      why: '否则被截获的请求会永远有效。',
      fix: '验证 webhook-signature，并在 webhook-timestamp 与当前时间相差超过 5 分钟时返回 401。',
    },
    verifies_raw_body: {
      name: '按原始请求体验证',
      sent: '一个签名正确、但空白和转义写法少见的事件。',
      why: 'JSON 解析后再序列化可能改变字节，导致真实的事件被拒绝。',
      fix: '在解析 JSON 之前，对收到的原始字节计算 HMAC。',
    },
    accepts_duplicate: {
      name: '接受重复的事件',
      sent: '再次发送第一个事件，ID 和请求体相同。',
      why: '重试和重发都会产生重复事件，拒绝它们会被记为失败。',
      fix: '记录每个 webhook-id，遇到重复时返回 200，但不再处理。',
    },
    answers_quickly: {
      name: '响应迅速',
      sent: '有效事件，计时到响应结束。',
      why: '空闲时就慢的端点，高负载下会超时。',
      fix: '先保存事件并响应，再做后续处理。',
    },
    https: {
      name: '使用 HTTPS',
      sent: '向 Webhook 的 URL 发送有效事件。',
      why: '没有 TLS，链路上的任何人都能读到事件和自定义请求头。',
      fix: '通过 HTTPS 提供端点，并使用可信机构签发的证书。',
    },
    accepts_new_secret: {
      name: '接受新密钥',
      sent: '一个只用新密钥签名的事件。',
      why: '轮换完成后，投递不再携带其他签名。',
      fix: '在旧密钥之外加入新密钥，部署到所有实例后重新检查。',
    },
  },
  checklist: {
    observed: { title: '上线清单', text: '依据端点检查、设置和真实流量得出。' },
    unobservable: { title: '请自行确认', text: '这些项目 PageDrop 无法从外部观察。' },
    items: {
      https: { name: 'HTTPS', goal: '投递应加密传输。' },
      signature: { name: '签名', goal: '端点应按原始请求体验证签名。' },
      freshness: { name: '时效', goal: '应拒绝五分钟以前的请求。' },
      duplicates: { name: '重复事件', goal: '对重复的事件也应返回 2xx。' },
      'quick-answer': { name: '快速响应', goal: '端点应在一秒内响应。' },
      retries: { name: '重试', goal: '接收端能去重后，应开启重试。' },
      receipts: { name: '回执', goal: '接收端应报告事件的处理结果。' },
      'secret-age': { name: '密钥使用时长', goal: '密钥的使用时间不应超过一年。' },
      'source-allow-list': { name: '来源白名单', goal: '条件允许时，只接受来自 PageDrop 出口地址的请求。' },
      inbox: { name: '收件箱', goal: '先按 ID 保存事件，再返回响应。' },
      'late-events': { name: '迟到的事件', goal: '迟到的旧事件不能覆盖较新的结果。' },
    },
  },
};
